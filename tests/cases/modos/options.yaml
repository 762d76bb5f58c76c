# The values that are not the default. The worked examples show the defaults.
define:
  - &plain {actor: {}, attribute: physical, difficulty: 0}
  - &laden {attributes: {physical: 14, mental: 10}, items: [{name: Anvil, weight: 141}]}
  - &mage {skills: {magic: 1}, powers: [fire_1, blind_3], actions: 3}
  - &burn {caster: *mage, power: fire_1, targets: [{magic_resistance: 3}]}
  - &blind {caster: *mage, power: blind_3, targets: [{magic_resistance: 3}]}
  - &hurt {actors: [{attributes: {physical: 40}, damage: {physical: 30}}]}
cases:
  - name: tie_policy reroll
    house: {options: {tie_policy: reroll}}
    action: check
    request: *plain
    faces: [10, 10, 7, 7, 3, 4]
    outcome: {result: con, total: 3, opposing: 4}
    exact: true
    then:
      - {action: stagger, request: {target: {}, attack_total: 10}, faces: [10, 9], outcome: {staggered: true, total: 9}}
      - {action: attack, request: {attacker: {}, target: {}}, faces: [5, 5, 9, 2, 3], outcome: {result: pro, total: 9, damage: 3}}
      - {action: check, request: {<<: *plain, take_half: [contest, opposition]}, outcome: {result: tie}}
  - name: tie_policy pro
    house: {options: {tie_policy: pro}}
    action: check
    request: *plain
    faces: [10, 10]
    outcome: {result: pro}
    then:
      - {action: stagger, request: {target: {}, attack_total: 10}, faces: [10], outcome: {staggered: true}}
      - {action: paralysis, request: {target: {conditions: [{kind: paralyzed, total: 10}]}, escape: true}, faces: [10], outcome: {paralyzed: false}}
  - name: minimum_result 11
    house: {options: {minimum_result: 11}}
    action: check
    request: *plain
    faces: [10, 1]
    outcome: {result: con}
    then:
      - {action: check, request: *plain, faces: [11, 1], outcome: {result: pro}}
  - name: skill_cap true
    action: attack
    request: &capped {attacker: {skills: {armed: 1}}, target: {}, weapon: sword, defend: false}
    faces: [20, 8]
    outcome: {earned: []}
    cites: [modos.maximum_skill_points]
  - name: skill_cap false
    house: {options: {skill_cap: false}}
    action: attack
    request: *capped
    faces: [20, 8]
    outcome: {earned: [{points: 2, level: 1, leveled_up: false}]}
    then:
      - {action: validate, request: {sheet: $attacker}, outcome: {legal: true}}
  - name: encumbrance_mode score
    action: check
    request: {<<: *plain, actor: *laden}
    faces: [10, 1]
    outcome: {total: 10}
  - name: encumbrance_mode contest
    house: {options: {encumbrance_mode: contest}}
    action: check
    request: {<<: *plain, actor: *laden}
    faces: [10, 1]
    outcome: {total: 8}
    then:
      - {action: validate, request: {sheet: *laden}, outcome: {derived: {encumbered: true, physical: {max_damage: 14}}}}
      - {action: initiative, request: {combatants: [{actor: *laden}]}, faces: [10], outcome: {order: [{total: 13}]}}
  - name: poison_stacking independent
    action: poison
    request: &second_dose {target: {conditions: [{kind: poisoned, rounds: 3}]}, rating: 3}
    outcome: {damage: 1}
    then:
      - {action: pass_time, request: {actors: [$target], minutes: 1}, outcome: {actors: [{poison_damage: 5}]}}
  - name: poison_stacking refresh
    house: {options: {poison_stacking: refresh}}
    action: poison
    request: *second_dose
    outcome: {damage: 1}
    then:
      - {action: pass_time, request: {actors: [$target], minutes: 1}, outcome: {actors: [{poison_damage: 3}]}}
      - {action: poison, request: {<<: *second_dose, rating: 6}, sheets: {target: {conditions: [{rounds: 5}]}}}
  - name: power_attack_cap level
    house: {options: {power_attack_cap: level}}
    action: attack
    request: &mighty {attacker: {attributes: {physical: 14}, skills: {armed: 1}}, target: {}, defend: false, power: 2}
    error: {code: rule_refused, rule: modos.power_attack, says: limited to 1}
    then:
      - {action: attack, request: {<<: *mighty, power: 1}, faces: [10, 1], outcome: {damage: 2}}
  - name: power_attack_cap physical_bonus
    house: {options: {power_attack_cap: physical_bonus}}
    action: attack
    request: *mighty
    faces: [10, 1]
    outcome: {damage: 3}
    then:
      - {action: attack, request: {<<: *mighty, power: 3}, error: {code: rule_refused, says: limited to 2}}
  - name: magic_resistance_mode auto
    action: cast
    request: *burn
    faces: [1, 10, 5, 7]
    outcome: {targets: [{opposing: 5, damage: 4}]}
    then:
      - {action: cast, request: *blind, faces: [1, 15, 5], outcome: {targets: [{opposing: 8}]}}
  - name: magic_resistance_mode damage
    house: {options: {magic_resistance_mode: damage}}
    action: cast
    request: *burn
    faces: [1, 10, 5, 7]
    outcome: {targets: [{opposing: 5, damage: 4}]}
    then:
      - {action: cast, request: *blind, faces: [1, 15, 5], outcome: {targets: [{opposing: 5}]}}
  - name: magic_resistance_mode defense
    house: {options: {magic_resistance_mode: defense}}
    action: cast
    request: *burn
    faces: [1, 10, 5, 7]
    outcome: {targets: [{opposing: 8, damage: 7}]}
    then:
      - {action: cast, request: *blind, faces: [1, 15, 5], outcome: {targets: [{opposing: 8}]}}
  - {name: base_regeneration_step 0, action: pass_time, request: {<<: *hurt, hours: 71}, outcome: {actors: [{healed: 2}]}}
  - name: base_regeneration_step 1
    house: {options: {base_regeneration_step: 1}}
    action: pass_time
    request: {<<: *hurt, minutes: 179}
    outcome: {actors: [{healed: 2}]}
  - name: base_regeneration_step 2
    house: {options: {base_regeneration_step: 2}}
    action: pass_time
    request: {<<: *hurt, minutes: 11}
    outcome: {actors: [{healed: 2}]}
  - name: base_regeneration_step 3
    house: {options: {base_regeneration_step: 3}}
    action: pass_time
    request: {<<: *hurt, rounds: 14}
    outcome: {actors: [{healed: 2}]}
  - name: base_regeneration_step 4
    house: {options: {base_regeneration_step: 4}}
    action: pass_time
    request: {<<: *hurt, actions: 8}
    outcome: {actors: [{healed: 2}]}
  - name: base_regeneration_step 5
    house: {options: {base_regeneration_step: 5}}
    action: pass_time
    request: {<<: *hurt, actions: 2}
    outcome: {actors: [{healed: 2}]}
