define:
  - &mage
    attributes: {metaphysical: 14}
    skills: {magic: 1}
    powers: [alter_1, alter_5, anti_fire_2, anti_ice_2, anti_lightning_2, armor_1, awaken_2, blind_3, fire_1]
  - &fire {caster: *mage, power: fire_1, targets: [{}]}
  - &storm {name: Storm, level: 2, target: multi, damage: d10, element: lightning}
  - &blow {attacker: {}, target: $caster, defend: false}
cases:
  - name: Fire against a defense
    action: cast
    request: *fire
    faces: [3, 8, 14, 6]
    outcome: {success: true, result: pro, total: 15, cost: 4, damage: 6, targets: [{actor: targets.0, effect: full}]}
    changes: {caster: {/actions: 2, /damage/metaphysical: 4}, targets.0: {/actions: 2, /damage/physical: 6}}
    rolls: [caster.cost, caster.casting, target1.targets.0.defense, target1.caster.damage]
    exact: true
    then:
      - {action: cast, request: *fire, faces: [3, 8, 16], outcome: {success: true, result: con, damage: 0, targets: [{effect: none}]}}
      - {action: cast, request: *fire, faces: [3, 8, 15], outcome: {result: tie, damage: 0}}
      - {action: cast, request: {<<: *fire, take_half: [cost, contest, damage], defend: false}, outcome: {cost: 5, total: 17, damage: 4}}
      - {action: cast, request: {<<: *fire, circumstances: [unaware]}, faces: [3, 8, 6], outcome: {damage: 6}}
  - name: What cannot be cast
    action: cast
    request: {<<: *fire, caster: {}}
    error: {code: rule_refused, rule: modos.power, says: does not know}
    then:
      - {action: cast, request: {<<: *fire, targets: [{}, {}]}, error: {code: rule_refused, says: single target}}
      - {action: cast, request: {<<: *fire, power: alter_1}, error: {code: rule_refused, says: only its caster}}
      - {action: cast, request: {<<: *fire, distance: medium}, error: {code: rule_refused, rule: modos.range}}
      - {action: cast, request: {<<: *fire, caster: {<<: *mage, actions: 0}}, error: {code: rule_refused, rule: modos.action}}
      - {action: cast, request: {<<: *fire, power: *storm, targets: [{}, "role:targets.0"]}, error: {code: rule_refused, says: once}}
      - {action: cast, request: {<<: *fire, power: {<<: *storm, duration: hour}}, error: {code: invalid_request, says: maintainable}}
  - name: A failed casting is still paid for
    action: cast
    request: {caster: *mage, power: alter_5, targets: [{}], combat: false}
    faces: [2, 9]
    outcome: {success: false, result: con, total: 0, cost: 7, targets: []}
    changes: {caster: {/damage/metaphysical: 7}}
    exact: true
  - name: A power's own skill, which can be earned
    action: cast
    request: {caster: {skills: {Fire 1: 1, magic: 2}}, power: fire_1, targets: [{}], defend: false}
    faces: [1, 20, 2]
    outcome: {total: 25, earned: [{skill: fire_1, points: 2, level: 2}]}
  - name: The dragon casts an inline power with its own skill, a bonus action and its ward
    action: cast
    request: {ruleset: modos-core, caster: "npc:mist_dragon", power: {name: Fire 3, level: 3}}
    faces: [5, 2, 10]
    outcome: {cost: 6, total: 13}
    changes: {caster: {/actions: 1, /used/metaphysical: 1, /damage/metaphysical: 6}}
  - name: A Mystic Ward leaves a cost of 1, and guards the spirit
    action: cast
    request:
      caster: {perks: [mystic_ward]}
      power: {name: Dread, level: 1, damage: d8, pool: metaphysical, defense: metaphysical}
      targets: [{perks: [mystic_ward], armor: plate, skills: {willpower: 1}}]
    faces: [1, 4, 10, 5, 7, 3]
    outcome: {cost: 1, targets: [{opposing: 6, damage: 4}]}
  - name: Each target takes all, half or none
    action: cast
    request: {caster: *mage, power: *storm, targets: [{}, {}, {}], defenses: 2}
    faces: [1, 10, 1, 1, 9, 14, 1, 9, 14, 14]
    outcome: {total: 13, damage: 13, targets: [{effect: full, damage: 9}, {effect: half, damage: 4}, {effect: none, defenses: 2}]}
    sheets: {targets.2: {actions: 1}}
    cites: [modos.power_defense]
  - name: Starting another power abandons an unfinished one
    action: cast
    request: {caster: {<<: *mage, actions: 1}, power: blind_3}
    faces: [1]
    sheets: {caster: {conditions: [{kind: casting, power: Blind 3, actions: 2}]}}
    then:
      - {action: pass_time, request: {actors: [$caster], end_combat: true}, sheets: {actors.0: {conditions: []}}}
      - {action: cast, request: {caster: $caster, power: fire_1, combat: false}, faces: [1, 10], sheets: {caster: {conditions: []}}}
  - name: Later defenses end a power
    action: cast
    request: {caster: *mage, power: blind_3, targets: [{}]}
    faces: [1, 11, 11]
    outcome: {total: 10, targets: [{defenses: 1}]}
    then:
      - {action: resist, request: {actor: $targets.0, power: blind_3}, faces: [10], outcome: {result: tie, defenses: 1}}
      - {action: resist, request: {actor: $actor, power: blind_3}, faces: [11], outcome: {defenses: 2, ended: false}}
      - {action: resist, request: {actor: $actor, power: blind_3, combat: false}, faces: [11], outcome: {ended: true}, changes: {actor: {/conditions: []}}}
  - name: Alter 1 keeps its total for those who would see through it
    action: cast
    request: {caster: *mage, power: alter_1}
    faces: [1, 10]
    sheets: {caster: {conditions: [{power: alter_1, total: 17}]}}
  - name: Armor 1 is armor, and casting it again restarts it
    action: cast
    request: {caster: *mage, power: armor_1}
    faces: [1, 10]
    outcome: {targets: [{actor: caster, effect: full}]}
    then:
      - {action: attack, request: {<<: *blow, weapon: {size: heavy}}, faces: [10, 10, 8], outcome: {damage: 2}}
      - {action: attack, request: {<<: *blow, weapon: {element: fire}}, faces: [10, 8], outcome: {damage: 8}}
      - {action: pass_time, request: {actors: [$caster], actions: 2}, sheets: {actors.0: {conditions: [{seconds: 4}]}}}
      - {action: cast, request: {caster: $actors.0, power: armor_1}, faces: [1, 5], sheets: {caster: {conditions: [{seconds: 12, total: 12}]}}}
  - name: Anti-fire stops only fire
    action: cast
    request: {caster: *mage, power: anti_fire_2}
    faces: [1, 10]
    outcome: {total: 13, cost: 3}
    then:
      - {action: attack, request: {<<: *blow, weapon: {element: fire}}, faces: [10, 8, 12], outcome: {damage: 1}}
      - {action: attack, request: {<<: *blow, weapon: {element: cold}}, faces: [10, 8], outcome: {damage: 8}}
  - name: Anti-ice
    action: cast
    request: {caster: *mage, power: anti_ice_2}
    faces: [1, 10]
    outcome: {total: 13}
    then:
      - {action: attack, request: {<<: *blow, weapon: {element: cold}}, faces: [10, 8, 5], outcome: {damage: 3}}
  - name: Anti-lightning
    action: cast
    request: {caster: *mage, power: anti_lightning_2}
    faces: [1, 10]
    outcome: {total: 13}
    then:
      - {action: attack, request: {<<: *blow, weapon: {element: lightning}}, faces: [10, 8, 5], outcome: {damage: 3}}
  - name: Awaken heals the willing, whatever their magic resistance
    action: cast
    request: &awaken {caster: *mage, power: awaken_2, targets: [{damage: {mental: 9}, magic_resistance: 5, posture: defensive}]}
    faces: [1, 10, 7]
    outcome: {healed: 7}
    exact: true
    then:
      - {action: cast, request: {<<: *awaken, defend: true}, faces: [1, 10, 14], outcome: {healed: 0, targets: [{opposing: 14, effect: none}]}}
  - name: One free defense stands against a paralyzing power of any level
    action: cast
    request: &hold {caster: *mage, power: {name: Hold, level: 2, paralysis: {}, maintainable: true, duration: minute}, targets: [{actions: 0}]}
    faces: [1, 10, 12]
    sheets: {targets.0: {conditions: [{kind: paralyzed, total: 13, seconds: 60}]}}
    exact: true
    then:
      - {action: cast, request: *hold, faces: [1, 10, 14], outcome: {result: con, targets: [{effect: none}]}}
      - {action: cast, request: {<<: *hold, circumstances: [unaware]}, faces: [1, 10, 14], outcome: {result: con}}
  - name: A power can poison and stagger
    action: cast
    request: {caster: *mage, power: {name: Sting, level: 1, poison: 2, stagger: true}, targets: [{}], defend: false}
    faces: [1, 10, 5]
    sheets: {targets.0: {actions: 2, damage: {physical: 1}, conditions: [{kind: poisoned, rounds: 1}]}}
  - name: A power that speeds regeneration stops when it ends
    action: cast
    request:
      caster: {attributes: {physical: 20}, damage: {physical: 15}}
      power: {name: Mend, level: 1, welcome: true, maintainable: true, duration: four_minutes, effects: [{do: add, target: regeneration_step, amount: 3}]}
    faces: [1, 10]
    sheets: {caster: {derived: {physical: {regeneration_step: 3}}}}
    then:
      - {action: pass_time, request: {actors: [$caster], hours: 1}, sheets: {actors.0: {damage: {physical: 11}, conditions: []}}}
  - name: The duration action
    action: cast
    request: {caster: {}, power: {name: Glow, level: 1, target: self, maintainable: true, duration: action}}
    faces: [1, 10]
    sheets: {caster: {conditions: [{seconds: 4}]}}
  - name: The duration round
    action: cast
    request: {caster: {}, power: {name: Glow, level: 1, target: self, maintainable: true, duration: round}}
    faces: [1, 10]
    sheets: {caster: {conditions: [{seconds: 12}]}}
  - name: The duration minute
    action: cast
    request: {caster: {}, power: {name: Glow, level: 1, target: self, maintainable: true, duration: minute}}
    faces: [1, 10]
    sheets: {caster: {conditions: [{seconds: 60}]}}
  - name: The duration four_minutes
    action: cast
    request: {caster: {}, power: {name: Glow, level: 1, target: self, maintainable: true, duration: four_minutes}}
    faces: [1, 10]
    sheets: {caster: {conditions: [{seconds: 240}]}}
  - name: The duration hour
    action: cast
    request: {caster: {}, power: {name: Glow, level: 1, target: self, maintainable: true, duration: hour}}
    faces: [1, 10]
    sheets: {caster: {conditions: [{seconds: 3600}]}}
  - name: The duration day
    action: cast
    request: {caster: {}, power: {name: Glow, level: 1, target: self, maintainable: true, duration: day}}
    faces: [1, 10]
    sheets: {caster: {conditions: [{seconds: 86400}]}}
  - name: A power that is described on the sheet can be named
    action: cast
    request: {caster: {powers: [*storm], skills: {storm: 1}}, power: Storm, targets: [{}], defend: false}
    faces: [1, 10, 9]
    outcome: {total: 11, damage: 9}
    then:
      - {action: cast, request: {<<: *fire, power: fire}, error: {code: unknown_name, pointer: /power, says: Did you mean 'fire_1'}}
  - name: A shield and Parry are no help against a paralyzing power
    action: cast
    request: {<<: *hold, targets: [{skills: {parry: 1}, shield: small_shield}]}
    faces: [1, 10, 12]
    outcome: {targets: [{opposing: 12, afflicted: {paralyzed: true}}]}

  - name: Only someone who knows a power can maintain it
    action: maintain
    request: &upkeep
      ruleset: modos-core
      caster: {}
      power: blind_3
      targets: [{conditions: [{kind: affected, power: blind_3, total: 12, seconds: 4}]}]
    error: {code: rule_refused, rule: modos.power, says: does not know}
    then:
      # To the end of this round and through the next: 12 + 12 seconds.
      - {action: maintain, request: {<<: *upkeep, caster: *mage}, outcome: {seconds: 24}}
  - name: Elemental damage is Physical
    action: cast
    request: {caster: *mage, power: {<<: *storm, pool: mental}, targets: [{}]}
    error: {code: invalid_request, says: physical pool}
    then:
      - action: attack
        request: {attacker: {}, target: {}, weapon: {element: fire, pool: metaphysical}}
        error: {code: invalid_request, says: physical pool}
