# The twenty worked examples. The seventh, the helmet table, is in helmets.yaml.
define:
  - &fighter {attributes: {physical: 14}, skills: {armed: 2}}
  - &guard {attributes: {physical: 15}, skills: {parry: 1}, armor: {die: d8}, helmet: {die: d6}}
  - &mage {attributes: {metaphysical: 14}, skills: {magic: 3}, perks: [mana], powers: [alter_4, fire_1]}
  - &plated {armor: {die: d10}, helmet: {die: d10}}
  - &winded {damage: {mental: 6}}
  - &tough {attributes: {physical: 12}, perks: [tough], damage: {physical: 12}}
  - &carrier {conditions: [{kind: diseased, disease: {name: Rot}}]}
  - &veteran {skills: {armed: 2, parry: 2, movement: 2, detect: 2}}
  - &porter {attributes: {physical: 14}, armor: {die: d6, weight: 109}}
cases:
  - name: 1. Bonus
    action: validate
    request: {sheet: {attributes: {physical: 3, mental: 8, metaphysical: 9}}}
    outcome: {derived: {physical: {bonus: -4}, mental: {bonus: -1}, metaphysical: {bonus: -1}}}
    then:
      - action: validate
        request: {sheet: {attributes: {physical: 10, mental: 11, metaphysical: 13}}}
        outcome: {derived: {physical: {bonus: 0}, mental: {bonus: 0}, metaphysical: {bonus: 1}}}
      - action: validate
        request: {sheet: {attributes: {physical: 14, mental: 18}}}
        outcome: {derived: {physical: {bonus: 2}, mental: {bonus: 4}}}

  - name: 2. Check
    action: check
    request: &check {actor: *fighter, attribute: physical, skill: armed, difficulty: Challenging}
    faces: [11, 9]
    outcome: {result: pro, success: true, total: 15, opposing: 13}
    changes: {}
    rolls: [actor.check, opposition]
    cites: [modos.contest, modos.contest_result, modos.difficulty_contest, modos.difficulty.challenging]
    exact: true
    then:
      - {action: check, request: *check, faces: [11, 11], outcome: {result: tie, success: false, opposing: 15}}
      - {action: check, request: *check, faces: [11, 12], outcome: {result: con, opposing: 16}}

  - name: 3. Take half and a hero point
    action: check
    request:
      actor: {attributes: {mental: 8}, skills: {detect: 1}}
      attribute: mental
      skill: detect
      difficulty: difficult
      take_half: true
      spends: [{actor: actor, spend: hero_point}]
    faces: [4, 5]
    outcome: {result: pro, total: 14, opposing: 13}
    changes: {actor: {/hero_points: 0}}
    cites: [modos.take_half, modos.hero_points]
    exact: true

  - name: 4. Minimum result
    action: attack
    request: {attacker: {attributes: {physical: 6}}, target: {}, weapon: sword, modifier: -4, defend: false}
    faces: [5]
    outcome: {result: con, total: -1, damage: 0}
    cites: [modos.minimum_result, modos.bonus]

  - name: 5. Attack
    action: attack
    request: &attack {attacker: *fighter, target: *guard, weapon: sword}
    faces: [13, 9, 7, 4]
    outcome: {result: pro, hit: true, total: 17, opposing: 11, damage: 4, blows: [{protection: 3}]}
    changes: {attacker: {/actions: 2}, target: {/actions: 2, /damage/physical: 4}}
    rolls: [blow1.attacker.attack, blow1.target.defense, blow1.attacker.damage, blow1.target.protection]
    exact: true
    then:
      - action: attack
        request: *attack
        faces: [13, 15]
        outcome: {result: tie, hit: false, damage: 0}
        changes: {attacker: {/actions: 2}, target: {/actions: 2}}

  - name: 6. Floors
    action: attack
    request: {attacker: {}, target: {armor: {die: d10}, helmet: {die: d12}}, weapon: knife, defend: false}
    faces: [10, 2, 6]
    outcome: {damage: 1, blows: [{protection: 7}]}
    cites: [modos.regress_limit]
    then:
      - action: attack
        request: {attacker: {}, target: {armor: boiled_leather}, weapon: sword, defend: false}
        faces: [10, 5, 1]
        outcome: {damage: 5, blows: [{protection: 0}]}

  - name: 8. Elemental
    action: cast
    request: {caster: *mage, power: fire_1, targets: [*plated], defend: false}
    faces: [1, 10, 6]
    outcome: {damage: 6}
    cites: [modos.elemental_damage, modos.element.fire]
    then:
      - action: cast
        request: {caster: *mage, power: fire_1, targets: [{<<: *plated, perks: [dark_elf]}], defend: false}
        faces: [1, 10, 6, 3]
        outcome: {damage: 3}
      - action: cast
        request: {caster: *mage, power: fire_1, targets: [{<<: *plated, perks: [dark_elf], magic_resistance: 4}], defend: false}
        faces: [1, 10, 6, 3]
        outcome: {damage: 1}
        cites: [modos.magic_resistance]

  - name: 9. Power attack
    action: attack
    request: &power {attacker: *winded, target: {armor: {die: d6, penalty: 0}, helmet: {die: d6}}, weapon: {size: heavy}, power: 4}
    faces: [15, 2, 5, 4]
    outcome: {damage: 5}
    sheets: {attacker: {damage: {mental: 10}}}
    cites: [modos.power_attack]
    then:
      - {action: attack, request: *power, faces: [2, 15], outcome: {damage: 0}, sheets: {attacker: {damage: {mental: 10}}}}
      - {action: attack, request: {<<: *power, power: 5}, error: {code: rule_refused, rule: modos.power_attack}}

  - name: 10. Sprint
    action: check
    request: &sprint {actor: {damage: {mental: 5}}, attribute: physical, difficulty: easy, strenuous: true, combat: true}
    faces: [5, 12, 3]
    outcome: {result: pro, cost: 5}
    changes: {actor: {/actions: 2, /damage/mental: 10}}
    cites: [modos.sprinting_climbing]
    exact: true
    then:
      - action: check
        request: *sprint
        faces: [6]
        outcome: {result: con, cost: 6, total: null}
        changes: {actor: {/actions: 2, /damage/mental: 10}}
        cites: [modos.disabled]

  - name: 11. Mostly Dead
    action: attack
    request: &finish {attacker: {}, target: *tough, weapon: sword, defend: false}
    faces: [10, 4]
    outcome: {disabled: false}
    sheets: {target: {damage: {physical: 16}, conditions: [], derived: {physical: {max_damage: 16}}}}
    cites: [modos.perk.tough]
    then:
      - action: attack
        request: *finish
        faces: [10, 5]
        outcome: {disabled: true, damage: 5, blows: [{excess: 1}]}
        sheets: {target: {damage: {physical: 16}, conditions: [{kind: disabled, pool: physical}]}}

  - name: 12. Poison
    action: poison
    request: {target: {poison_resistance: 2}, rating: 5}
    outcome: {rounds: 3, damage: 1}
    cites: [modos.poison_damage, modos.poison_resistance]
    then:
      - {action: pass_time, request: {actors: [$target], rounds: 1}, sheets: {actors.0: {damage: {physical: 2}}}}
      - {action: pass_time, request: {actors: [$actors.0], rounds: 1}, sheets: {actors.0: {damage: {physical: 3}, conditions: []}}}
      - {action: pass_time, request: {actors: [$actors.0], rounds: 1}, sheets: {actors.0: {damage: {physical: 3}}}}
      - {action: poison, request: {target: {poison_resistance: 5}, rating: 5}, outcome: {rounds: 0, damage: 0}, changes: {}}

  - name: 13. Stagger
    action: stagger
    request: &stagger {target: {attributes: {physical: 12}, actions: 2}, attack_total: 14}
    faces: [10]
    outcome: {staggered: true, result: con, total: 11, actions_left: 1}
    changes: {target: {/actions: 1}}
    cites: [modos.stagger, modos.non_action]
    exact: true
    then:
      - {action: stagger, request: *stagger, faces: [13], outcome: {staggered: false, result: tie, actions_left: 2}, changes: {}}
      - {action: stagger, request: {target: {actions: 0}, attack_total: 14}, outcome: {staggered: false, actions_left: 0}, changes: {}}

  - name: 14. Paralysis
    action: paralysis
    request: {target: {}, attack_total: 15}
    faces: [9]
    outcome: {paralyzed: true, actions_left: 3}
    exact: true
    then:
      - {action: paralysis, request: {target: $target, escape: true}, faces: [15], outcome: {result: tie, paralyzed: true, actions_left: 2}}
      - {action: paralysis, request: {target: $target, escape: true}, faces: [16], outcome: {result: pro, paralyzed: false, actions_left: 1}}

  - name: 15. Disease
    action: attack
    request: {attacker: *carrier, target: {perks: [wood_elf]}, attacks: 3, defend: false}
    faces: [10, 1, 10, 1, 10, 1]
    sheets: {target: {conditions: [{kind: exposed, disease: {name: Rot}}]}}
    then:
      - action: pass_time
        request: {actors: [$target], end_combat: true}
        faces: [8, 12]
        outcome: {infections: 0}
        sheets: {actors.0: {conditions: []}}
        cites: [modos.disease, modos.perk.wood_elf]
      - action: disease
        request: {target: $target}
        faces: [8, 13]
        outcome: {infected: true, caught: [Rot]}
        sheets: {target: {conditions: [{kind: diseased}]}}
        exact: true

  - name: 16. Earned skill
    action: attack
    request: &swing {attacker: *veteran, target: {}, weapon: sword, defend: false}
    faces: [20, 3]
    outcome: {skill_earned: true, earned: [{actor: attacker, skill: armed, points: 3, level: 3, leveled_up: true}]}
    sheets: {attacker: {skills: {armed: 3}, hero_points: 3, derived: {level: 3, unspent: {perks: 3, pool_perks: 3, attribute_points: 3}}}}
    cites: [modos.earned_skills, modos.level_determination, modos.character_level]
    exact: true
    then:
      - {action: attack, request: *swing, faces: [20, 2], outcome: {earned: []}}
      - {action: attack, request: {<<: *swing, take_half: [damage]}, faces: [20], outcome: {damage: 4, earned: []}}
      - {action: attack, request: *swing, faces: [19, 8], outcome: {earned: []}}
      - action: check
        request: {actor: *veteran, attribute: mental, skill: detect, difficulty: 0}
        faces: [19, 1, 3]
        outcome: {earned: [{skill: detect, points: 3, level: 3}]}

  - name: 17. Encumbrance
    action: validate
    request: {sheet: {<<: *porter, items: [{name: Torch, weight: 1, count: 11}]}}
    outcome: {derived: {weight: 120, items: 11, encumbered: false, physical: {score: 12, bonus: 1, max_damage: 12}}}
    then:
      - action: validate
        request: {sheet: {<<: *porter, items: [{name: Anvil, weight: 12}]}}
        outcome: {derived: &burdened {encumbered: true, physical: {score: 8, bonus: -1, max_damage: 8}}}
        cites: [modos.encumbered]
      - {action: validate, request: {sheet: {<<: *porter, items: [{name: Feather, count: 12}]}}, outcome: {derived: *burdened}}
      - {action: validate, request: {sheet: {<<: *porter, items: [{name: Torch, weight: 1, count: 12}]}}, outcome: {derived: *burdened}}

  - name: 18. Initiative
    action: initiative
    request:
      combatants:
        - {actor: {name: A, attributes: {physical: 14}, weapons: [{size: heavy}]}}
        - {actor: {name: B, attributes: {mental: 12}, weapons: [knife]}}
        - {actor: {name: C, weapons: [magic_staff]}, side: Party}
    faces: [12, 10, 13]
    outcome:
      first: 2
      order: [{name: C, total: 15, side: party}, {name: B, total: 14, modifier: 4}, {name: A, total: 14, modifier: 2}]
    cites: [modos.weapon_speed, modos.turn]
    exact: true

  - name: 19. Casting
    action: cast
    request: {caster: *mage, power: alter_4, targets: [&warded {magic_resistance: 2}]}
    faces: [5]
    outcome: {cost: 9, actions_needed: 1, result: null}
    sheets: {caster: {actions: 0, damage: {metaphysical: 9}, derived: {metaphysical: {max_damage: 18}}}}
    cites: [modos.casting_cost, modos.perk.mana]
    then:
      - {action: pass_time, request: {actors: [$caster], rounds: 1}, sheets: {actors.0: {actions: 3}}}
      - action: cast
        request: {caster: $actors.0, power: alter_4, targets: [*warded]}
        faces: [15, 11]
        outcome: {success: true, total: 12, cost: 0, targets: [{opposing: 13, defenses: 1, effect: half}]}
        sheets: {caster: {actions: 2, damage: {metaphysical: 9}, conditions: []}}
        exact: true
      - action: resist
        request: {actor: $targets.0, power: Alter 4}
        faces: [7]
        outcome: {result: pro, total: 13, opposing: 12, defenses: 2, ended: false}
        exact: true
      - action: cast
        request: {caster: {<<: *mage, damage: {metaphysical: 10}}, power: alter_4, targets: [*warded]}
        faces: [5]
        outcome: {result: con, success: false, total: null, actions_needed: 0}
        changes: {caster: {/actions: 0, /damage/metaphysical: 18}}

  - name: 20. Regeneration
    action: pass_time
    request: {actors: [{damage: {physical: 7}, regeneration: {physical: 2}}], minutes: 15}
    outcome: {seconds: 900, actors: [{healed: 3}]}
    sheets: {actors.0: {damage: {physical: 4}, carry: {physical: {seconds: 180}}}}
    cites: [modos.regeneration, modos.action_time]
    then:
      - {action: pass_time, request: {actors: [$actors.0], minutes: 1}, sheets: {actors.0: {damage: {physical: 3}, carry: {physical: null}}}}
      - action: pass_time
        request: {actors: [{damage: {physical: 7}, regeneration: {physical: 5}}], rounds: 2}
        changes: {actors.0: {/damage/physical: 1}}
