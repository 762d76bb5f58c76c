define:
  - &open {attacker: {}, target: {}, weapon: sword, defend: false}
  - &duel {attacker: {}, target: {}, weapon: sword}
  - &back {posture: defensive}
  - &quick {attributes: {physical: 15}, perks: ["bonus_action:armed"], actions: 1}
cases:
  - name: The weapon is the one in hand, or none
    action: attack
    request: {attacker: {skills: {unarmed: 1}}, target: {}, defend: false}
    faces: [10, 4]
    outcome: {total: 11, damage: 4}
    cites: [modos.weapon.unarmed, modos.skill.unarmed]
    then:
      - {action: attack, request: {attacker: "npc:nogan", target: {}, defend: false}, faces: [10, 10], outcome: {total: 11, damage: 10}}
      - {action: attack, request: {<<: *open, weapon: staff}, faces: [10, 7], error: {code: invalid_dice, says: 1 to 6}}
      - {action: attack, request: {<<: *open, weapon: staff}, faces: [10, 6], outcome: {damage: 6}}
      - {action: attack, request: {<<: *open, target: "role:attacker"}, error: {code: rule_refused, rule: modos.attack}}
  - name: The mist dragon
    action: attack
    request: {ruleset: modos-core, attacker: "npc:mist_dragon", target: "npc:mist_dragon", defend: false}
    faces: [10, 6, 2]
    outcome: {total: 9, damage: 4}
    sheets: {target: {derived: {level: 9, physical: {score: 8, max_damage: 16}, metaphysical: {max_damage: 24, bonus_actions: 1}}}}
    cites: [modos.natural_armor, modos.weapon.claws]
  - name: Listed armor, helmets and a shield
    action: attack
    request: {<<: *duel, target: {armor: plate, helmet: plate_helm, shield: small_shield}}
    faces: [15, 10, 8, 5]
    outcome: {opposing: 10, damage: 3}
    then:
      - {action: attack, request: {<<: *open, target: {armor: mail, helmet: mail_coif}}, faces: [15, 8, 5], outcome: {damage: 3}}
      - {action: attack, request: {<<: *open, target: {armor: mail, helmet: leather_cap}}, faces: [15, 8, 6], outcome: {damage: 2}}
      - {action: attack, request: {<<: *duel, target: {shield: {bonus: 3}}}, faces: [5, 5], outcome: {opposing: 8}, cites: [modos.shield]}
  - name: Only the best protection is rolled
    action: attack
    request: {<<: *open, target: {armor: leather, natural_armor: {die: d10, penalty: 0}}}
    faces: [10, 8, 7]
    outcome: {damage: 1}
    cites: [modos.natural_armor]
    never_cites: [modos.helmet_modifier]
  - name: Who cannot defend
    action: attack
    request: {<<: *duel, circumstances: [target_unaware]}
    faces: [1, 3]
    outcome: {result: pro, opposing: null}
    changes: {attacker: {/actions: 2}, target: {/damage/physical: 3}}
    cites: [modos.awareness]
    then:
      - {action: attack, request: {<<: *duel, target: {actions: 0}}, faces: [1, 3], outcome: {opposing: null}}
      - {action: attack, request: {<<: *duel, target: {conditions: [{kind: disabled}]}}, faces: [1, 3], outcome: {opposing: null}}
      - {action: attack, request: {<<: *duel, target: {conditions: [{kind: disabled}]}, override: true}, faces: [1, 3], outcome: {opposing: 3}}
      - action: attack
        request: {<<: *duel, target: {armor: mail, conditions: [{kind: paralyzed, total: 9}]}}
        faces: [1, 5, 2]
        outcome: {opposing: null, damage: 3}
  - name: A defense can take half, spend a hero point, and earn a skill point
    action: attack
    request: {<<: *duel, target: {hero_points: 1}, defense: {take_half: true}, spends: [{actor: target, spend: hero_point}]}
    faces: [12, 3]
    outcome: {result: con, opposing: 13}
    then:
      - {action: attack, request: *duel, faces: [12, 20, 1], outcome: {skill_earned: false, earned: [{actor: target, skill: parry}]}}
      - {action: attack, request: {<<: *duel, weapon: {pool: mental}, target: {skills: {concentration: 1}}}, faces: [5, 5], outcome: {opposing: 6}}
  - name: Three blows use up both sides' actions
    action: attack
    request: {<<: *duel, target: {actions: 2}, attacks: 3, power: 1}
    faces: [5, 10, 10, 5, 2, 1, 3]
    outcome: {result: con, hit: true, total: 5, damage: 7, blows: [{hit: false}, {damage: 3}, {opposing: null, damage: 4}]}
    changes: {attacker: {/actions: 0, /damage/mental: 3}, target: {/actions: 0, /damage/physical: 7}}
    then:
      - {action: attack, request: {<<: *duel, attacks: 4}, error: {code: rule_refused, rule: modos.action}}
      - {action: attack, request: {<<: *duel, attacks: 3, power: 4}, error: {code: rule_refused, rule: modos.power_attack}}
  - name: A combined action reuses its total, and blows stop when the target goes down
    action: attack
    request: {<<: *duel, attacks: 3, combined: true}
    faces: [15, 3, 6, 14, 5]
    outcome: {damage: 11, disabled: true, blows: [{total: 15}, {total: 15, opposing: 14}]}
    sheets: {attacker: {actions: 1}}
    cites: [modos.combined_action]
  - name: Bonus actions serve one skill, and go first
    action: attack
    request: {<<: *open, attacker: *quick}
    faces: [10, 1]
    sheets: {attacker: {actions: 1, used: {physical: 1}}}
    cites: [modos.bonus_actions, modos.perk.bonus_action]
    then:
      - {action: pass_time, request: {actors: [$attacker], rounds: 1}, changes: {actors.0: {/actions: 3, /used/physical: 0}}, cites: [modos.round]}
      - {action: attack, request: {<<: *open, attacker: *quick, weapon: unarmed, attacks: 2}, error: {code: rule_refused, rule: modos.action}}
      - {action: attack, request: {<<: *open, attacker: {<<: *quick, attributes: {physical: 14}}, attacks: 2}, error: {code: rule_refused}}

  - name: Range follows from posture
    action: attack
    request: {<<: *open, target: *back}
    faces: [10]
    outcome: {damage: 1}
    cites: [modos.weapon_range, modos.defensive_posture]
    then:
      - {action: attack, request: {<<: *open, attacker: *back, target: *back}, error: {code: rule_refused, rule: modos.weapon_range}}
      - {action: attack, request: {<<: *open, attacker: {posture: flanking}, target: *back}, faces: [10, 5], outcome: {damage: 5}}
      - {action: attack, request: {<<: *open, attacker: {posture: flanking}}, faces: [10], outcome: {damage: 1}}
      - {action: attack, request: {<<: *open, attacker: *back, target: {posture: flanking}}, faces: [10, 5], outcome: {damage: 5}}
      - {action: attack, request: {<<: *open, target: *back, distance: close}, faces: [10, 5], outcome: {damage: 5}}
      - {action: attack, request: {<<: *open, stance: flanking}, error: {code: rule_refused, rule: modos.positioning}}
  - name: A spear is poor up close
    action: attack
    request: {<<: *open, weapon: spear}
    faces: [10]
    outcome: {damage: 1}
    then:
      - {action: attack, request: {<<: *open, weapon: spear, attacker: *back}, faces: [10, 10], outcome: {damage: 10}}
  - name: A rider counts as defensive, acts from the front, and pays an action a round
    action: move
    request: {actor: {}, posture: mounted}
    changes: {actor: {/actions: 2, /posture: mounted}}
    then:
      - {action: attack, request: {<<: *open, target: $actor}, faces: [10], outcome: {damage: 1}}
      - {action: attack, request: {<<: *open, attacker: $actor, target: *back, stance: flanking}, faces: [10, 5], outcome: {damage: 5}}
      - {action: pass_time, request: {actors: [$attacker], rounds: 1}, changes: {actors.0: {/actions: 2}}}
  - name: A flyer is out of reach, and can still strike
    action: attack
    request: {<<: *open, target: {posture: flying}}
    error: {code: rule_refused, rule: modos.weapon_range}
    then:
      - {action: attack, request: {<<: *open, attacker: {posture: flying}}, faces: [10, 5], outcome: {damage: 5}}
      - {action: attack, request: {<<: *open, attacker: {posture: flying}, stance: flanking}, error: {code: rule_refused, rule: modos.flying_posture}}
  - name: Fleeing takes defensive posture and a Pro
    action: move
    request: {actor: {}, posture: fled}
    error: {code: rule_refused, rule: modos.flee_action}
    then:
      - {action: move, request: {actor: {}, posture: defensive}, changes: {actor: {/actions: 2, /posture: defensive}}, cites: [modos.changing_posture]}
      - {action: move, request: {actor: $actor, posture: fled, difficulty: 4}, faces: [10, 6], outcome: {success: false, posture: defensive}}
      - {action: move, request: {actor: $actor, posture: fled, difficulty: 4}, faces: [11, 6], outcome: {success: true, posture: fled}}
      - {action: pass_time, request: {actors: [$actor], end_combat: true}, changes: {actors.0: {/actions: 3, /posture: offensive}}}
      - {action: move, request: {actor: *back, posture: offensive}, outcome: {posture: offensive}, cites: [modos.offensive_posture]}
      - {action: move, request: {actor: *back, posture: defensive}, error: {code: rule_refused, says: already}}
  - name: With no cover, anyone can flee and nobody can hang back
    action: move
    request: {actor: {}, posture: fled, circumstances: [no_cover], strenuous: true}
    faces: [3, 10]
    outcome: {success: true, cost: 3}
    then:
      - {action: move, request: {actor: {}, posture: defensive, circumstances: [no_cover]}, error: {code: rule_refused}}
      - {action: move, request: {actor: {damage: {mental: 9}}, posture: defensive, strenuous: true}, faces: [2], outcome: {success: false}}
  - name: Flanking takes two Pros
    action: move
    request: &flank {actor: {}, posture: flanking, opponent: {actor: {}}}
    faces: [10, 5, 10, 5]
    changes: {actor: {/actions: 1, /posture: flanking}, opponent: {/actions: 1}}
    exact: true
    then:
      - {action: move, request: *flank, faces: [10, 5, 5, 10], outcome: {success: false}}
      - {action: move, request: *flank, faces: [5, 5], changes: {actor: {/actions: 2}, opponent: {/actions: 2}}}
      - {action: move, request: {<<: *flank, opponent: {actor: *back}}, error: {code: rule_refused, rule: modos.flanking_posture}}
  - name: An arquebus ignores protection and takes three actions to reload
    action: attack
    request: {<<: *open, weapon: arquebus, target: {armor: plate}}
    faces: [10, 6]
    outcome: {damage: 6}
    then:
      - {action: attack, request: &again {<<: *open, attacker: $attacker, weapon: arquebus}, error: {code: rule_refused, says: reloaded}}
      - {action: reload, request: {actor: $attacker}, outcome: {loaded: false, actions_needed: 1}, sheets: {actor: {actions: 0}}}
      - {action: pass_time, request: {actors: [$actor], rounds: 1}, sheets: {actors.0: {actions: 3}}}
      - {action: reload, request: {actor: $actors.0, weapon: arquebus}, changes: {actor: {/actions: 2, /conditions: []}}}
      - {action: attack, request: {<<: *again, attacker: $actor}, faces: [10, 2], outcome: {damage: 2}}
      - {action: reload, request: {actor: {}}, error: {code: rule_refused, rule: modos.weapon}}

  - name: Weapon speed by size, where the slower of two counts
    action: initiative
    request:
      combatants:
        - {actor: {}}
        - {actor: {weapons: [knife]}, weapons: [{size: light}]}
        - {actor: {weapons: [knife, sword], shield: small_shield}}
        - {actor: {weapons: [{size: heavy, types: [magic_staff]}]}}
        - {actor: {attributes: {physical: 18}, weapons: [spear]}, attribute: mental}
    faces: [10, 10, 10, 10, 10]
    outcome:
      order:
        - {actor: combatants.0, total: 13}
        - {actor: combatants.1, total: 12}
        - {actor: combatants.3, total: 12}
        - {actor: combatants.2, total: 11}
        - {actor: combatants.4, total: 10}
  - name: An elemental magic weapon skips armor and meets magic resistance
    action: attack
    request: {<<: *open, weapon: {element: shock, magic: true}, target: {armor: plate, magic_resistance: 2}}
    faces: [10, 7]
    outcome: {damage: 5}
    then:
      - {action: attack, request: {<<: *open, target: {magic_resistance: 2}}, faces: [10, 7], outcome: {damage: 7}}
  - name: Mostly Dead does not regenerate, and any healing ends it
    action: pass_time
    request: {actors: [&down {damage: {physical: 10, mental: 3}, conditions: [{kind: disabled}]}], days: 3650}
    changes: {actors.0: {/damage/mental: 0}}
    then:
      - {action: heal, request: {target: *down, amount: 0}, outcome: {healed: 0, revived: false}}
      - {action: heal, request: {target: *down, amount: 9, pool: mental}, outcome: {healed: 3, damage_left: 0, revived: false}}
      - action: heal
        request: {target: *down, healer: {}, amount: 1d8, combat: true}
        faces: [1]
        outcome: {healed: 1, revived: true}
        changes: {healer: {/actions: 2}, target: {/damage/physical: 9, /conditions: []}}
        exact: true
      - {action: heal, request: {target: *down, revive: true}, changes: {target: {/conditions: []}}}
      - {action: heal, request: {target: {}, revive: true}, error: {code: rule_refused, rule: modos.disabled}}
  - name: A weapon that is described on the sheet can be named
    action: attack
    request: {<<: *open, attacker: {weapons: [knife, {name: Old Faithful, die: d12}]}, weapon: old faithful}
    faces: [10, 12]
    outcome: {damage: 12}
    then:
      - {action: attack, request: {<<: *open, weapon: swrod}, error: {code: unknown_name, pointer: /weapon, says: Did you mean 'sword'}}
      - {action: attack, request: {<<: *open, weapon: {die: 2d6}}, error: {code: invalid_request, pointer: /weapon/die, says: one die}}
  - name: Two defended power attacks have exact odds
    action: attack
    request: {<<: *duel, attacker: {skills: {armed: 2}}, target: {armor: mail}, attacks: 2, power: 2}
    faces: [1, 19, 1, 19]
    outcome: {hit: false}
    exact: true

  - name: Healing in combat takes somebody's action
    action: heal
    request: {target: {damage: {physical: 4}}, amount: 2, combat: true}
    error: {code: invalid_request, says: healer}
