define:
  - &worn
    attributes: {strength: 5, dexterity: 6, willpower: 7}
    max_strength: 12
    max_dexterity: 11
    max_willpower: 9
    hp: 1
    max_hp: 4
    fatigue: 2
cases:
  - name: Each longer rest gives back more
    action: rest
    request: {actor: *worn}
    changes: {actor: {/hp: 4}}
    then:
      - {action: rest, request: {actor: $actor, length: night}, changes: {actor: {/fatigue: 0}}}
      - {action: rest, request: {actor: $actor, length: week}, sheets: {actor: {attributes: {strength: 12, dexterity: 11, willpower: 9}}}}
  - name: Restoring stops at the maximum
    action: adjust
    request: {targets: [*worn], amount: 9}
    changes: {targets.0: {/hp: 4}}
    then:
      - {action: adjust, request: {targets: [*worn], pool: strength, amount: 9}, changes: {targets.0: {/attributes/strength: 12}}}
      - {action: adjust, request: {targets: [*worn], pool: dexterity, amount: 2}, changes: {targets.0: {/attributes/dexterity: 8}}}
      - {action: adjust, request: {targets: [*worn], pool: willpower, amount: 9}, changes: {targets.0: {/attributes/willpower: 9}}}
  - name: The deprived tire each day after the first, and recover nothing
    action: go_without
    request: {actor: *worn, days: 3}
    outcome: {fatigue: 4}
    then:
      - {action: go_without, request: {actor: $actor}, outcome: {fatigue: 5}}
      - {action: rest, request: {actor: $actor, length: week}, changes: {}, cites: [cairn.condition.deprived]}
      - {action: adjust, request: {targets: [$actor], amount: 2}, changes: {}}
  - name: Bulky is two slots, petty none, and 100 gold one
    action: validate
    request: {sheet: {items: [plate, sword, chalk, Idol, Locket], petty: [locket], fatigue: 1, money: 100}}
    outcome: {legal: true, sheet: {derived: {slots_used: 6}}}
  - name: A new character has at most 6 HP
    action: validate
    request: {sheet: {hp: 7}}
    outcome: {legal: false}
  - name: A spellbook's Fatigue fills the last slot, which takes all HP
    action: cast
    request: {actor: {hp: 4, items: [spellbook], fatigue: 8}, spell: Sleep}
    outcome: {fatigue: 9, mishap: false}
    sheets: {actor: {hp: 0, max_hp: 4}}
    cites: [cairn.inventory]
    then:
      - {action: cast, request: {actor: $actor}, error: {code: rule_refused, rule: cairn.inventory}}
      - {action: rest, request: {actor: $actor}, outcome: {healed: 0}}
      - {action: rest, request: {actor: $actor, length: night}, outcome: {healed: 4}}
  - name: A scroll is gone and adds no Fatigue, and a risky casting can go wrong
    action: cast
    request: {actor: {items: [scroll]}, risky: true}
    faces: [11]
    outcome: {fatigue: 0, mishap: true}
    sheets: {actor: {items: []}}
  - name: The third use finishes a torch
    action: use
    request: {actor: {items: [{name: torch, count: 2}], used: {torch: 1}}}
    outcome: {uses_left: 1}
    then:
      - {action: use, request: {actor: $actor}, outcome: {uses_left: 0}, sheets: {actor: {items: [{count: 1}]}}}
      - {action: use, request: {actor: $actor}, outcome: {uses_left: 2}}
  - name: An oil can has six uses
    action: use
    request: {actor: {items: [oil_can], used: {oil_can: 2}}, item: oil_can}
    outcome: {uses_left: 3}
    sheets: {actor: {used: {oil_can: 3}}}
  - name: Buying takes gold and room
    action: buy
    request: {actor: {money: 75}, armor: chainmail}
    sheets: {actor: {money: 35, derived: {slots_used: 2}}}
    then:
      - {action: equip, request: {actor: $actor, item: chainmail}, sheets: {actor: {derived: {total_armor: 2}}}}
      - {action: buy, request: {actor: $actor, weapon: dagger, quantity: 2}, outcome: {cost: 10}}
      - {action: buy, request: {actor: $actor, gear: bandages}, error: {code: rule_refused, says: costs 30}}
      - {action: buy, request: {actor: $actor, gear: spellbook}, error: {code: rule_refused, says: not for sale}}
      - {action: buy, request: {actor: {money: 20, fatigue: 9}, weapon: bow}, error: {code: rule_refused, rule: cairn.inventory}}
  - name: Reactions
    action: reaction
    request: &stranger {actor: "npc:goblin"}
    faces: [1, 1]
    outcome: {reaction: hostile}
    then:
      - {action: reaction, request: *stranger, faces: [2, 3], outcome: {reaction: wary}}
      - {action: reaction, request: *stranger, faces: [4, 4], outcome: {reaction: curious}}
      - {action: reaction, request: *stranger, faces: [5, 6], outcome: {reaction: kind}}
      - {action: reaction, request: *stranger, faces: [6, 6], outcome: {reaction: helpful}}
  - name: Fate turns at 4
    action: die_of_fate
    request: {}
    faces: [4]
    outcome: {favorable: true}
    then: [{action: die_of_fate, request: {}, faces: [3], outcome: {favorable: false}}]
  - name: Rolling a character
    action: roll_character
    request: {}
    faces: [5, 1, 2, 3, 4, 4, 4, 6, 6, 3, 2, 2, 3, 5, 7, 12]
    outcome: {background: Cutpurse, money: 6, strength: 12, dexterity: 15, willpower: 7, hp: 5, age: 29}
