define:
  - &trader {skills: [trader], stats: {willpower: 3, intelligence: 5}}
cases:
  - name: "Example 16: a trader haggles once a day"
    action: trade
    request: &deal {actor: *trader, price: 125}
    faces: [4]
    outcome: {success: true, discount_percent: 15, discount: 18, cost: 107}
    sheets: {actor: {gold: 93}}
    exact: true
    then:
      - {action: trade, request: {actor: $actor, item: longsword}, outcome: {success: false, in_stock: true, cost: 100}, changes: {}}
      - {action: trade, request: {actor: $actor, item: axe, haggle: true}, error: {code: rule_refused, says: this day}}
      - {action: trade, request: *deal, faces: [1], outcome: {discount_percent: 5}}
      - {action: trade, request: *deal, faces: [2], outcome: {discount_percent: 10}}
      - {action: trade, request: *deal, faces: [5], outcome: {discount_percent: 20}}
      - {action: trade, request: *deal, faces: [6], outcome: {discount_percent: 25}}
      - {action: trade, request: {<<: *deal, haggle: false}, outcome: {cost: 125}}
  - name: Stock bonuses stack, but two bloods count once
    action: trade
    request: &stock {actor: {<<: *trader, feats: [well_connected, royal_blood, noble_blood]}, item: bandage, price: 20, stock: 9, haggle: false}
    faces: [2, 3]
    outcome: {total: 9, success: true}
    changes: {actor: {/gold: 180, /supplies/bandage: 1}}
    then:
      - {action: trade, request: {<<: *stock, circumstances: [special_location]}, faces: [2, 3], outcome: {total: 8, in_stock: false}, changes: {}}
      - {action: trade, request: {<<: *stock, actor: {feats: [noble_blood]}, stock_dice: 3}, faces: [1, 1, 1], outcome: {total: 4}}
  - name: Some goods have no price, or are not for every race
    action: trade
    request: {actor: {}, item: crossbow}
    error: {code: rule_refused, says: no price}
    then:
      - {action: trade, request: {actor: {race: elf}, item: pistol, price: 10}, error: {code: rule_refused, rule: quest.equipment}}
  - name: The poor throw away gold above their cap
    action: trade
    request: {actor: {flaws: [poverty], battle_level: 2}, price: 6000, selling: true}
    changes: {actor: {/gold: 5000}}
  - name: "Example 20b: Loud rolls a second events die"
    action: pass_time
    request: &loud {actors: [{flaws: [loud]}], turns: 4}
    faces: [1, 1, 4, 4, 1, 3, 3, 1]
    outcome: {events: 4, power_die: 3, turns: [{events: 2}, {events: 1}, {events: 1}, {events: 0}]}
    then:
      - {action: pass_time, request: {<<: *loud, turns: 1}, faces: [2, 3], outcome: {events: 0}, exact: true}
  - name: A new adventure rolls Luck, Faith, the jinx and stored power afresh
    action: pass_time
    request:
      new_adventure: true
      actors:
        - {career: "colour_wizard:life", battle_level: 2, feats: [lucky, faithful], flaws: [unlucky], stats: {luck: 1, wounds: 9}, wounds: 3, luck: 6, faith: 6, stored_power: 12}
    faces: [2, 1, 4, 5, 6]
    sheets: {actors.0: {wounds: 9, luck: 3, faith: 1, unlucky_number: 4, stored_power: 11}}
    then:
      - {action: use, request: {actor: $actors.0, trait: faithful}, changes: {actor: {/faith: 0}}}
      - {action: use, request: {actor: $actor, trait: faithful}, error: {code: rule_refused, says: no Faith left}}
      - {action: use, request: {actor: $actor, trait: lucky}, error: {code: rule_refused, says: this adventure}}
  - name: The unlucky roll at -1 on their number
    action: pass_time
    request: {actors: [{flaws: [unlucky], skills: [killing_blow], unlucky_number: 4, stats: {weapon_skill: 4, strength: 4, attacks: 1}}], turns: 1}
    faces: [4]
    outcome: {power_die: 4}
    then:
      - {action: attack, request: {attacker: $actors.0, target: "npc:minotaur"}, faces: [6, 2, 2], outcome: {total: 5, damage: 3}, cites: [quest.flaw.unlucky]}
      - {action: pass_time, request: {actors: [$actors.0], turns: 1}, faces: [5], outcome: {power_die: 5}}
      - {action: check, request: {actor: $actors.0, stat: strength}, faces: [3], outcome: {total: 7}}
  - name: Regeneration mends the living, up to full
    action: pass_time
    request:
      turns: 1
      actors:
        - &troll {monster: troll, abilities: ["regenerate:2"], stats: {wounds: 30}, wounds: 10}
        - {<<: *troll, wounds: 28}
        - {<<: *troll, wounds: 0}
    faces: [3, 4, 3, 4, 1]
    outcome: {events: 1}
    changes: {actors.0: {/wounds: 17}, actors.1: {/wounds: 30}}
  - name: A settlement costs bribes and board
    action: pass_time
    request: {actors: [{flaws: [diseased, fussy]}, {gold: 3}], enter_settlement: true, days: 2, living_cost: 2, circumstances: [village]}
    faces: [4]
    sheets: {actors.0: {gold: 140}, actors.1: {gold: 0}}
  - name: Each day in a settlement brings its rolls
    action: pass_time
    request: &day {actors: [{flaws: [phobia_crowds, alcoholic, absent_minded], stats: {willpower: 4}}], days: 1, circumstances: [town]}
    faces: [3, 2, 1]
    outcome: {results: [{result: goes_out}, {result: alehouse}, {result: forgets}]}
    then:
      - {action: trade, request: {actor: $actors.0, price: 5}, error: {code: rule_refused, rule: quest.condition.day_lost}}
      - {action: pass_time, request: {<<: *day, circumstances: [city]}, faces: [3, 3, 2], outcome: {results: [{result: stays_in}, {result: sober}, {result: remembers}]}}
      - {action: pass_time, request: {<<: *day, circumstances: [village]}, faces: [2, 3, 2], sheets: {actors.0: {conditions: []}}}
      - {action: pass_time, request: {<<: *day, circumstances: []}, outcome: {results: []}}
  - name: Some time must pass
    action: pass_time
    request: {actors: [{}]}
    error: {code: invalid_request, says: at least one of turns}
