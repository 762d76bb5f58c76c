define:
  - &sword {name: Sword, bonus: 5, damage: [{dice: 1d8+3, type: slashing}]}
  - &hero {attacks: [*sword, {name: Bow, bonus: 4, ranged: true, damage: [{dice: 1d6, type: piercing}]}]}
  - &foe {armor_class: 15, hp: 40}
cases:
  - name: A roll that reaches the armor class hits
    action: attack
    request: {attacker: *hero, target: *foe, attack: sword}
    faces: [10, 4]
    outcome: {hit: true, critical: false, total: 15, damage: 7}
    changes: {target: {/hp: 33}}
    exact: true
    then:
      - {action: attack, request: {attacker: *hero, target: *foe}, faces: [9], outcome: {hit: false, damage: 0}}
      - {action: attack, request: {attacker: *hero, target: *foe, cover: 2}, faces: [11], outcome: {hit: false}}
  - name: A 20 always hits, and doubles the dice but not the modifier
    action: attack
    request: {attacker: *hero, target: {armor_class: 30, hp: 40}}
    faces: [20, 4, 6]
    outcome: {hit: true, critical: true, total: 25, damage: 13}
  - name: A 1 always misses
    action: attack
    request: {attacker: *hero, target: {armor_class: 2}}
    faces: [1]
    outcome: {hit: false, total: 6}
  - name: The prone are easier to hit from near, and harder from far
    action: attack
    request: {attacker: *hero, target: &prone {<<: *foe, conditions: [prone]}}
    faces: [2, 10, 1]
    outcome: {hit: true}
    then:
      - {action: attack, request: {attacker: *hero, target: *prone, attack: bow}, faces: [2, 19], outcome: {hit: false}}
  - name: The blinded attack with disadvantage, and the invisible with advantage
    action: attack
    request: {attacker: {<<: *hero, conditions: [blinded]}, target: *foe}
    faces: [20, 3]
    outcome: {hit: false, total: 8}
    then:
      - {action: attack, request: {attacker: {<<: *hero, conditions: [invisible]}, target: *foe}, faces: [1, 3], outcome: {total: 8}}
  - name: A near hit on the paralyzed is critical
    action: attack
    request: {attacker: *hero, target: &held {<<: *foe, conditions: [paralyzed]}}
    faces: [10, 2, 1, 1]
    outcome: {critical: true, damage: 5}
    then:
      - {action: attack, request: {attacker: *hero, target: *held, attack: bow}, faces: [11, 2, 3], outcome: {critical: false, damage: 3}}
  - name: Resistance halves and then vulnerability doubles
    action: attack
    request: {attacker: *hero, target: {<<: *foe, resistances: [slashing], vulnerabilities: [slashing]}}
    faces: [10, 4]
    outcome: {damage: 6}
    exact: true
  - name: Each type of damage meets its own defense
    action: attack
    request: {attacker: "npc:young_blue_dragon", target: {<<: *foe, immunities: [lightning], resistances: [piercing]}, attack: bite}
    faces: [6, 5, 5, 9]
    outcome: {total: 15, damage: 7}
  - name: A werewolf ignores a plain sword, and not a silvered or a magic one
    action: attack
    request: {attacker: *hero, target: "npc:werewolf_hybrid"}
    faces: [15, 4]
    outcome: {hit: true, damage: 0}
    then:
      - action: attack
        request: {attacker: {attacks: [{<<: *sword, metal: silvered}]}, target: "npc:werewolf_hybrid"}
        faces: [15, 4]
        outcome: {damage: 7}
      - action: attack
        request: {attacker: {attacks: [{<<: *sword, magical: true}]}, target: "npc:werewolf_hybrid"}
        faces: [15, 4]
        outcome: {damage: 7}
  - name: A poisoned blade's save halves only the poison
    action: attack
    request: {attacker: "npc:assassin", target: *foe}
    faces: [9, 2, 1, 1, 1, 1, 1, 1, 3, 15]
    outcome: {damage: 9}
  - name: A multiattack makes each of its attacks
    action: multiattack
    request: {attacker: "npc:troll", target: *foe}
    faces: [8, 3, 7, 20, 1, 1, 1, 1]
    outcome:
      hits: 2
      total_damage: 15
      blows: [{attack: Bite, damage: 7}, {attack: Claw, hit: false}, {attack: Claw, critical: true, damage: 8}]
    sheets: {target: {hp: 25}}
  - name: It ends when the target goes down
    action: multiattack
    request: {attacker: "npc:troll", target: {hp: 5, max_hp: 20}}
    faces: [8, 3]
    outcome: {hits: 1}
  - name: A breath is rolled once, is halved by a save, and comes back on a 5
    action: power
    request: {actor: "npc:brass_dragon_wyrmling", targets: [*foe, *foe, {<<: *foe, resistances: [fire]}]}
    faces: [6, 4, 3, 2, 10, 11, 11]
    outcome: {failed: 1, total_damage: 25, results: [{target: targets.0, damage: 15}, {saved: true, damage: 7}, {damage: 3}]}
    then:
      - {action: power, request: {actor: $actor, targets: [*foe]}, error: {code: rule_refused, says: used up}}
      - {action: pass_time, request: {actors: [$actor], hours: 1}, faces: [4, 1, 5], sheets: {actors.0: {spent: []}}}
  - name: A described power may do nothing on a save, and leave a condition on a failure
    action: power
    request:
      actor: {}
      targets: [*foe, *foe]
      power: {name: Shriek, save: wisdom, dc: 12, half: false, damage: [{dice: 1d6, type: psychic}], inflicts: stunned, rounds: 2}
    faces: [5, 12, 11]
    outcome: {results: [{damage: 0}, {damage: 5}]}
    sheets: {targets.1: {conditions: [{name: stunned, rounds: 2}]}}
