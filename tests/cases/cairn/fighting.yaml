define:
  - &hero {attributes: {strength: 12, dexterity: 11, willpower: 9}, hp: 4}
  - &sword {attacker: *hero, target: "npc:ogre", weapon: sword}
  - &both {<<: *sword, impaired: true, enhanced: true}
  - &bitten {attacker: "npc:wolf", target: *hero}
cases:
  - name: A save passes on the attribute and fails above it
    action: save
    request: {actor: *hero, attribute: dexterity}
    faces: [11]
    outcome: {success: true}
    then: [{action: save, request: {actor: *hero, attribute: dexterity}, faces: [12], outcome: {success: false}}]
  - name: A 1 always passes and a 20 always fails
    action: save
    request: {actor: "npc:skeleton", attribute: willpower}
    faces: [1]
    outcome: {success: true}
    then: [{action: save, request: {actor: {attributes: {strength: 25}}, attribute: strength}, faces: [20], outcome: {success: false}}]
  - name: Armor comes off the roll
    action: attack
    request: *sword
    faces: [5]
    outcome: {damage: 4, critical: false}
    changes: {target: {/hp: 2}}
    exact: true
  - name: Worn armor adds to its own, up to 3
    action: attack
    request: {<<: *bitten, target: {hp: 6, armor: 1, items: [shield]}}
    faces: [5]
    outcome: {damage: 3}
    then: [{action: attack, request: {<<: *bitten, target: {hp: 6, items: [plate, shield]}}, faces: [5], outcome: {damage: 2}}]
  - name: A unicorn ignores armor
    action: attack
    request: {attacker: "npc:unicorn", target: "npc:gargoyle"}
    faces: [3]
    outcome: {damage: 3}
  - name: A monster's attack is picked by name, and a pair keeps the higher
    action: attack
    request: {attacker: "npc:owlbear", target: "npc:ogre", weapon: claws}
    faces: [2, 6]
    outcome: {damage: 5}
  - name: Two weapons keep the higher
    action: attack
    request: {attacker: {items: [sword, dagger]}, target: "npc:wolf", second_weapon: dagger}
    faces: [2, 5]
    outcome: {damage: 5}
    then: [{action: attack, request: {attacker: $attacker, target: $target, second_weapon: sword}, error: {code: rule_refused, says: only one}}]
  - name: Unarmed is a d4, even when enhanced
    action: attack
    request: {attacker: *hero, target: "npc:wolf", enhanced: true}
    faces: [4]
    outcome: {damage: 4}
    then:
      - action: attack
        house: {options: {unarmed_can_be_enhanced: true}}
        request: {attacker: *hero, target: "npc:hooded_men", enhanced: true}
        faces: [11]
        outcome: {damage: 11}
  - name: Impaired and enhanced cancel, unless the house lets one win
    action: attack
    request: {<<: *both, target: "npc:hooded_men"}
    faces: [8]
    outcome: {damage: 8}
    then:
      - action: attack
        house: {options: {impaired_and_enhanced: enhanced}}
        request: {<<: *both, target: "npc:hooded_men"}
        faces: [12]
        outcome: {damage: 12, scar: 0}
  - name: The critical save is made on the new STR
    action: attack
    request: *bitten
    faces: [7, 9]
    outcome: {damage: 7, critical: false, scar: 0}
    changes: {target: {/hp: 0, /attributes/strength: 9}}
  - name: Critical damage, bandages and a rest
    action: attack
    request: *bitten
    faces: [7, 10]
    outcome: {critical: true}
    sheets: {target: {dying: true, conditions: [{name: critical_damage}, {name: last_hour}]}}
    then:
      - {action: attack, request: {attacker: $target, target: "npc:wolf"}, error: {code: rule_refused}}
      - {action: rest, request: {actor: $target}, error: {code: rule_refused, says: dying}}
      - {action: stabilize, request: {actor: *hero, target: $target}, error: {code: rule_refused, says: no bandages}}
      - action: stabilize
        request: {actor: {items: [bandages]}, target: $target}
        outcome: {can_act: false}
        sheets: {actor: {used: {bandages: 1}}, target: {dying: false, conditions: [{name: critical_damage}]}}
      - action: rest
        request: {actor: $target}
        sheets: {actor: {hp: 4, conditions: [], attributes: {strength: 9}}}
  - name: A house may let the stabilized act
    house: {options: {stabilized_can_act: true}}
    action: stabilize
    request: {actor: *hero, target: {hp: 0, dying: true, conditions: [critical_damage, last_hour]}, other_aid: true}
    outcome: {can_act: true}
  - name: Untreated, it kills in an hour
    action: attack
    request: *bitten
    faces: [7, 10]
    outcome: {critical: true}
    then:
      - {action: pass_time, request: {actors: [$target], minutes: 59, rounds: 5}, sheets: {actors.0: {derived: {dead: false}}}}
      - {action: pass_time, request: {actors: [$actors.0], rounds: 1}, sheets: {actors.0: {conditions: [{name: dead}]}}}
  - name: A monster dies of critical damage, unless the house spares it
    action: attack
    request: {<<: *sword, target: "npc:bandit"}
    faces: [8, 10]
    sheets: {target: {attributes: {strength: 9}, conditions: [{name: dead}]}}
    then:
      - action: attack
        house: {options: {monsters_die_of_critical_damage: false}}
        request: {<<: *sword, target: "npc:bandit"}
        faces: [8, 10]
        sheets: {target: {dying: true, derived: {dead: false}}}
  - name: The last STR is death with no save
    action: attack
    request: {<<: *bitten, target: {attributes: {strength: 3}, hp: 1}}
    faces: [4]
    outcome: {critical: true}
    sheets: {target: {conditions: [{name: dead}]}}
  - name: Some critical damage takes more
    action: attack
    request: {attacker: "npc:grizzly_bear", target: *hero}
    faces: [6, 1, 11, 4]
    sheets: {target: {attributes: {strength: 6}}}
    then:
      - action: attack
        request: {attacker: "npc:hooded_men", target: *hero}
        faces: [6, 11, 4]
        sheets: {target: {attributes: {strength: 10, willpower: 5}}}
  - name: Adjusted harm is a blow with no armor
    action: adjust
    request: {targets: [{<<: *hero, armor: 3}], amount: -6}
    faces: [11]
    sheets: {targets.0: {hp: 0, attributes: {strength: 10}, dying: true}}
  - name: With no DEX left a character cannot act
    action: adjust
    request: {targets: [*hero], pool: dexterity, amount: -11}
    sheets: {targets.0: {derived: {paralyzed: true}}}
    then: [{action: attack, request: {attacker: $targets.0, target: *hero}, error: {code: rule_refused}}]
  - name: A skeleton never had WIL, and fights
    action: attack
    request: {attacker: "npc:skeleton", target: *hero}
    faces: [1]
    outcome: {damage: 1}
  - name: A blast rolls for each target
    action: blast
    request: {attacker: "npc:hellhound", targets: ["npc:bandit", "npc:wolf"]}
    faces: [3, 5]
    outcome: {total_damage: 7, results: [{damage: 2}, {damage: 5}]}
    then:
      - {action: blast_reach, request: {attacker: "npc:hellhound"}, faces: [4], outcome: {caught: 4}}
      - {action: blast, request: {attacker: *hero, targets: [*hero], weapon: sword}, error: {code: rule_refused, says: no blast}}
  - name: Of several attackers only the highest counts
    action: joint_attack
    request: {attackers: ["npc:goblin", "npc:wolf", *hero], target: "npc:hooded_men", edges: [enhanced]}
    faces: [9, 7, 2]
    outcome: {damage: 9}
    changes: {target: {/hp: 3}}
  - name: A detachment rolls a d12 against one, and is routed by critical damage
    action: attack
    request: {attacker: "npc:bone_construct", target: "npc:hooded_men"}
    faces: [11]
    outcome: {damage: 11}
    cites: [cairn.detachments]
    then:
      - action: attack
        request: {<<: *sword, target: {monster: true, detachment: true, hp: 2}}
        faces: [4, 9]
        cites: [cairn.detachments]
        sheets: {target: {conditions: [{name: routed}]}}
  - name: A failed DEX save loses the first turn, and only that
    action: first_round
    request: {actor: *hero}
    faces: [12]
    outcome: {acts: false}
    then:
      - {action: pass_time, request: {actors: [$actor], rounds: 1}, sheets: {actors.0: {conditions: []}}}
      - {action: first_round, request: {actor: *hero}, faces: [11], outcome: {acts: true}}
      - {action: first_round, request: {actor: "npc:wolf"}, outcome: {acts: true}}
  - name: Morale is a WIL save, which may be the leader's
    action: morale
    request: {actor: "npc:bandit"}
    faces: [10]
    outcome: {flees: true}
    then:
      - {action: morale, request: {actor: "npc:bandit", leader: {attributes: {willpower: 13}}}, faces: [13], outcome: {flees: false}}
      - {action: morale, request: {actor: *hero}, error: {code: rule_refused}}
  - name: Panic takes all HP and impairs, until a save
    action: panic
    request: {actor: *hero}
    faces: [10]
    sheets: {actor: {hp: 0, conditions: [{name: panicked}]}}
    then:
      - {action: attack, request: {<<: *sword, attacker: $actor}, faces: [4], outcome: {damage: 3}, cites: [cairn.condition.panicked]}
      - {action: calm_down, request: {actor: $actor}, faces: [9], sheets: {actor: {conditions: []}}}
