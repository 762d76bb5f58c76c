define:
  - &hero {attacks: [{name: Sword, bonus: 5, damage: [{dice: 1d8+3, type: slashing}]}]}
  - &dying {hp: 0, max_hp: 12, conditions: [unconscious]}
cases:
  - name: Temporary hit points go first, and do not add up
    action: adjust
    request: {targets: [{hp: 10, temporary_hp: 5}], amount: -7}
    changes: {targets.0: {/hp: 8, /temporary_hp: 0}}
    then:
      - {action: adjust, request: {targets: [{temporary_hp: 10}], pool: temporary_hp, amount: 12}, outcome: {change: 2}}
  - name: At 0 a character falls, and any healing wakes them
    action: adjust
    request: {targets: [{hp: 6, max_hp: 12}], amount: -17}
    sheets: {targets.0: {hp: 0, conditions: [{name: unconscious}, {name: prone}]}}
    then:
      - {action: death_save, request: {actor: $targets.0}, faces: [9], sheets: {actor: {death_failures: 1}}}
      - action: adjust
        request: {targets: [$actor], amount: 20}
        sheets: {targets.0: {hp: 12, death_failures: 0, conditions: [{name: prone}]}}
  - name: Damage left over that reaches the maximum kills, and the dead are not healed
    action: adjust
    request: {targets: [{hp: 6, max_hp: 12}], amount: -18}
    sheets: {targets.0: {conditions: [{name: dead}]}}
    then:
      - {action: adjust, request: {targets: [$targets.0], amount: 5}, changes: {}}
      - {action: save, request: {actor: $targets.0, ability: wisdom}, error: {code: rule_refused, rule: srd5.die}}
  - name: A monster dies at 0, unless the table says otherwise
    action: adjust
    request: {targets: ["npc:orc"], amount: -15}
    sheets: {targets.0: {conditions: [{name: dead}]}}
    then:
      - house: {options: {monsters_die_at_zero: false}}
        action: adjust
        request: {targets: ["npc:orc"], amount: -15}
        sheets: {targets.0: {conditions: [{name: unconscious}, {name: prone}]}}
  - name: A melee hit can knock out in place of killing
    action: attack
    request: {attacker: *hero, target: {hp: 3, monster: true}, knock_out: true}
    faces: [10, 8]
    sheets: {target: {conditions: [{name: unconscious}, {name: prone}, {name: stable}]}}
  - name: Three successes make a character stable, who comes round in 1d4 hours
    action: death_save
    request: {actor: {<<: *dying, death_successes: 2, death_failures: 2}}
    faces: [10]
    outcome: {success: true, state: stable}
    sheets: {actor: {death_successes: 0, death_failures: 0}}
    exact: true
    then:
      - {action: death_save, request: {actor: $actor}, error: {code: rule_refused}}
      - {action: come_round, request: {actor: $actor}, faces: [3], outcome: {hours: 3}, sheets: {actor: {hp: 1, conditions: []}}}
  - name: A 1 is two failures, and a 20 is a hit point
    action: death_save
    request: {actor: {<<: *dying, death_failures: 1}}
    faces: [1]
    outcome: {success: false, state: dead}
    then:
      - {action: death_save, request: {actor: *dying}, faces: [20], outcome: {state: awake}, sheets: {actor: {hp: 1}}}
      - {action: death_save, request: {actor: {}}, error: {code: rule_refused, says: not dying}}
  - name: Damage at 0 is a failure, and a near hit is two
    action: adjust
    request: {targets: [{<<: *dying, conditions: [unconscious, stable]}], amount: -11}
    sheets: {targets.0: {death_failures: 1, conditions: [{name: unconscious}]}}
    then:
      - action: attack
        request: {attacker: *hero, target: $targets.0}
        faces: [2, 5, 1, 1]
        outcome: {critical: true}
        sheets: {target: {death_failures: 3, conditions: [{name: dead}]}}
  - name: Medicine stabilizes on a 10
    action: stabilize
    request: {actor: {skills: {medicine: 4}}, target: *dying}
    faces: [6]
    outcome: {success: true}
    sheets: {target: {conditions: [{name: unconscious}, {name: stable}]}}
    then:
      - {action: stabilize, request: {actor: {abilities: {wisdom: 8}}, target: *dying}, faces: [10], changes: {}}
  - name: A short rest spends Hit Dice until the character is whole
    action: rest
    request: {actor: {abilities: {constitution: 14}, hp: 10, max_hp: 20, hit_die: 1d10, max_hit_dice: 5}, length: short}
    faces: [3, 9]
    outcome: {healed: 10}
    sheets: {actor: {hit_dice: 3}}
    then:
      - {action: rest, request: {actor: $actor, length: short, hit_dice: 4}, error: {code: rule_refused}}
  - name: A long rest gives back all hit points and half the Hit Dice
    action: rest
    request: {actor: {hp: 1, max_hp: 20, max_hit_dice: 5, hit_dice: 0, exhaustion: 4, temporary_hp: 3}, length: long}
    changes: {actor: {/hp: 20, /hit_dice: 2, /exhaustion: 3, /temporary_hp: 0}}
    then:
      - {action: rest, request: {actor: {hit_dice: 0}, length: long}, changes: {actor: {/hit_dice: 1}}}
      - {action: rest, request: {actor: *dying, length: long}, error: {code: rule_refused}}
  - name: A short rest is an hour, which is 600 rounds
    action: rest
    request: {actor: {conditions: [{name: poisoned, rounds: 600}, {name: blinded, rounds: 601}]}, length: short}
    sheets: {actor: {conditions: [{name: blinded, rounds: 1}]}}
