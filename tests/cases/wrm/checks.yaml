define:
  - &hero {attributes: {warrior: 4, rogue: 3, mage: 3}, skills: [athletics, lore, awareness]}
  - &try {actor: *hero, attribute: warrior, difficulty: 9}
  - &goblin {<<: *hero, race: goblin}
  - &pair {<<: *try, actor: {<<: *hero, race: dwarf}, skill: athletics}
  - &elf {<<: *hero, race: elf}
cases:
  - name: Difficulties have names
    action: check
    request: {<<: *try, difficulty: Easy, modifier: -1}
    faces: [2]
    outcome: {success: true, total: 5, difficulty: 5}
    then:
      - {action: check, request: {<<: *try, difficulty: routine}, faces: [1], outcome: {difficulty: 7}}
      - {action: check, request: {<<: *try, difficulty: challenging}, faces: [1], outcome: {difficulty: 9}}
      - {action: check, request: {<<: *try, difficulty: hard}, faces: [1], outcome: {difficulty: 11}}
      - {action: check, request: {<<: *try, difficulty: extreme}, faces: [1], outcome: {difficulty: 13}}
      - {action: check, request: {<<: *try, difficulty: hrad}, error: {code: unknown_name, says: "'hard'"}}
      - {action: check, request: {actor: *hero, difficulty: 9}, error: {code: invalid_request, pointer: /attribute}}
  - name: A skill keeps to its attribute unless told otherwise
    action: check
    request: {<<: *try, skill: lore}
    error: {code: rule_refused, rule: wrm.skills}
    then:
      - {action: check, request: {<<: *try, skill: lore, any_attribute: true}, faces: [1], outcome: {total: 7}}
  - name: A skill is no use with its attribute at 0
    action: check
    request: {actor: {<<: *hero, attributes: {warrior: 6, rogue: 4, mage: 0}}, attribute: mage, skill: lore, difficulty: 7}
    faces: [6]
    outcome: {total: 6}
  - name: A second skill adds 2 if both are known
    action: check
    request: &two {<<: *try, skill: athletics, second_skill: lore}
    faces: [1]
    outcome: {total: 9}
    then:
      - {action: check, request: {<<: *two, second_skill: riding}, faces: [1], outcome: {total: 7}}
      - {action: check, request: {<<: *two, skill: riding}, faces: [1], outcome: {total: 5}}
      - {action: check, house: {options: {second_skill: false}}, request: *two, error: {code: rule_refused}}
  - name: Only the skilled succeed without a roll
    action: check
    request: {<<: *try, skill: athletics, automatic: true}
    outcome: {success: true, total: null}
    then:
      - {action: check, request: {<<: *try, automatic: true}, error: {code: rule_refused, rule: wrm.check.automatic}}
  - name: Three ways to explode two dice
    action: check
    request: *pair
    faces: [6, 6, 2] # one 6 is kept, and adds 2
    outcome: {total: 14}
    then:
      - {action: check, house: {options: {exploding_pair: explode_both}}, request: *pair, faces: [6, 1, 6, 4],
         outcome: {total: 16}, exact: true}
      - {action: check, house: {options: {exploding_pair: pair_again}}, request: *pair, faces: [6, 1, 2, 5],
         outcome: {total: 17}, exact: true}
  - name: Tinkerer helps with machinery, and does not explode the die
    action: check
    request: {<<: *try, actor: *goblin, circumstances: [technical]}
    faces: [6]
    outcome: {total: 12}
    then:
      - {action: check, request: {actor: *goblin, attribute: rogue, skill: firearms, circumstances: [technical], difficulty: 5},
         faces: [1], outcome: {total: 6}}
  - name: An outcast's opponent gives the other race
    action: check
    request: &talk
      actor: &orc {<<: *hero, race: orc}
      attribute: mage
      circumstances: [social]
      opponent: {actor: *orc, attribute: mage}
    faces: [4, 4]
    outcome: {success: true, total: 7, difficulty: 7}
    then:
      - {action: check, request: {<<: *talk, opponent: {actor: *hero, attribute: mage}}, faces: [4, 4],
         outcome: {success: false, total: 4, difficulty: 7}}
  - name: Plate made for another hinders checks
    action: check
    request: {<<: *try, actor: {<<: *hero, armor: heavy_plate, armor_fitted: false}}
    faces: [3]
    outcome: {total: 5}
  - name: Fate rerolls a die and keeps the better
    action: check
    request: &reroll {<<: *try, skill: athletics, spends: [{actor: actor, spend: fate_reroll}]}
    faces: [1, 6, 2]
    outcome: {total: 14}
    changes: {actor: {/fate: 2}}
    exact: true
    then:
      - {action: check, request: *reroll, faces: [4, 1], outcome: {total: 10}}
      - {action: check, request: {<<: *reroll, actor: {<<: *hero, fate: 0}}, error: {code: rule_refused, rule: wrm.fate}}
  - name: One Fate point is the most for a roll
    action: check
    request: {<<: *try, spends: [{actor: actor, spend: fate_bonus}, {actor: actor, spend: fate_reroll}]}
    faces: [3]
    outcome: {success: true, total: 9}
    changes: {actor: {/fate: 2}}
  - name: Lucky Devil's second roll stands, once in a scene
    action: check
    request: &luck {<<: *try, actor: *goblin, spends: [{actor: actor, spend: lucky_devil}]}
    faces: [4, 1]
    outcome: {total: 5}
    changes: {actor: {/used: [lucky_devil]}}
    then:
      - {action: check, request: {<<: *luck, actor: $actor}, error: {code: rule_refused, rule: wrm.talents}}
      - {action: pass_time, request: {actors: [$actor], end_combat: true}, changes: {actors.0: {/used: []}}}
  - name: Fate bends the story, and comes back as an award
    action: spend_fate
    request: {actor: {<<: *hero, fate: 1}}
    outcome: {fate: 0}
    then:
      - {action: spend_fate, request: {actor: $actor}, error: {code: rule_refused, rule: wrm.fate}}
      - action: award
        request: {actors: [$actor, "npc:bandit"], fate: 2, silver: 11}
        outcome: {share: 5, remainder: 1}
        changes: {actors.0: {/fate: 2, /silver: 255}, actors.1: {/fate: 5, /silver: 5}}
  - name: Sixth Sense escapes surprise on a 4
    action: surprise
    request: {actor: *elf}
    faces: [4]
    outcome: {surprised: false}
    exact: true
    then:
      - {action: surprise, request: {actor: *elf}, faces: [3], outcome: {surprised: true}}
      - {action: surprise, request: {actor: *hero}, outcome: {surprised: true}}
  - name: Sides roll once each, and roll ties again
    action: initiative
    request: &fight
      combatants: [{actor: *hero, side: party}, {actor: "npc:wolf", side: pack}, {actor: *elf, side: party}]
    faces: [3, 3, 2, 5]
    outcome: {first: 1, order: [{actor: combatants.1, total: 3}, {actor: combatants.0}, {actor: combatants.2}]}
    exact: true
    then:
      - {action: initiative, request: {<<: *fight, first_side: pack}, outcome: {first: 1}}
      - {action: initiative, request: {<<: *fight, first_side: pak}, error: {code: invalid_request, says: "'pack'"}}
      - {action: initiative, house: {options: {awareness_initiative: true}}, request: *fight, faces: [3, 4],
         outcome: {first: 0, order: [{total: 5}, {total: 5}, {total: 4}]}}
  - name: In an ambush Sixth Sense goes first and the surprised last
    action: initiative
    request:
      combatants:
        - {actor: *hero, side: party, surprised: true}
        - {actor: *elf, side: party, surprised: true}
        - {actor: "npc:wolf"}
    faces: [5, 6, 1]
    outcome: {order: [{actor: combatants.1, surprised: false}, {actor: combatants.2}, {actor: combatants.0, surprised: true}]}
  - name: The core rules have no optional chapter
    action: check
    request: {<<: *try, ruleset: wrm-core, actor: *elf}
    error: {code: rule_refused, rule: wrm.race}
    then:
      - {action: ritual, request: {ruleset: wrm-core, spell: identify, minutes: 5, participants: [{actor: *hero}]},
         error: {code: rule_refused, rule: wrm.ritual}}
      - {action: maneuver, request: {ruleset: wrm-core, actor: *hero, difficulty: 5}, error: {code: rule_refused, rule: wrm.mounted}}
      - {action: attack, request: {ruleset: wrm-core, attacker: *hero, target: *hero, weapon: axe, off_hand_weapon: axe},
         error: {code: rule_refused, rule: wrm.double_attack}}
      - {action: attack, request: {ruleset: wrm-core, attacker: *hero, target: *hero, weapon: axe}, faces: [3, 2],
         outcome: {damage: 2}}
  - name: Naming the other party's race makes a check social
    action: check
    request: {actor: &outcast {<<: *hero, race: orc}, attribute: mage, difficulty: 7, toward_race: human}
    faces: [6]
    outcome: {success: false, total: 6} # 6 + 3 - 3
    cites: [wrm.outcast]
  - name: An outcast who haggles back takes the penalty too, except with their own kind
    action: check
    request: {actor: *hero, attribute: mage, opponent: &haggler {actor: *outcast, attribute: mage, circumstances: [social]}}
    faces: [2, 5]
    outcome: {success: true, total: 5, difficulty: 5} # 2 + 3 against 5 + 3 - 3
    then:
      - {action: check, request: {actor: *outcast, attribute: mage, opponent: *haggler}, faces: [2, 5], outcome: {success: false, difficulty: 8}}
