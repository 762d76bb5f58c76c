define:
  - &hero {attributes: {warrior: 4, rogue: 3, mage: 3}}
  - &dummy {attributes: {warrior: 4, rogue: 4, mage: 2}} # Defense 8, HP 10
  - &hit {attacker: *hero, target: *dummy, weapon: sword}
  - &twin {<<: *hero, talents: [dual_wielding, double_attack, massive_attack]}
  - &raging {race: orc, attributes: {warrior: 6, rogue: 2, mage: 2}, conditions: [{name: berserk}]}
cases:
  - name: Massive Attack waits for a hit, and works once
    action: attack
    request: &massive {<<: *hit, attacker: *twin, use: [massive_attack]}
    faces: [1]
    changes: {}
    then:
      - {action: attack, request: *massive, faces: [4, 2], changes: {attacker: {/used: [massive_attack]}, target: {/hp: 4}}}
      - {action: attack, request: {<<: *massive, attacker: $attacker}, error: {code: rule_refused, says: already}}
      - {action: attack, request: {<<: *massive, weapon: bow}, error: {code: rule_refused, says: does not apply}}
      - {action: attack, request: {<<: *massive, attacker: *hero}, error: {code: rule_refused, says: does not have}}
      - {action: attack, request: {<<: *massive, off_hand_weapon: axe, later_targets: [*dummy]}, faces: [4, 2, 4, 2],
         outcome: {damage: 8, blows: [{target: target, damage: 6}, {target: later_targets.0, damage: 2}]}, exact: true}
  - name: Precise Shot adds Rogue
    action: attack
    request: {<<: *hit, attacker: {<<: *hero, talents: [precise_shot]}, weapon: bow, use: [precise_shot]}
    faces: [5, 2]
    outcome: {damage: 5}
  - name: One cause counts for a Champion
    action: attack
    request: &champion {<<: *hit, attacker: {<<: *hero, talents: ["champion:light", "champion:crown"]}, enemy_of: [Light, crown]}
    faces: [2, 1]
    outcome: {total: 8, damage: 3}
    then:
      - {action: attack, request: {<<: *champion, enemy_of: [guild]}, faces: [2], outcome: {total: 6}}
  - name: Reach and range
    action: attack
    request: {<<: *hit, distance: 2}
    error: {code: rule_refused, rule: wrm.range}
    then:
      - {action: attack, request: {<<: *hit, weapon: halberd, distance: 2}, faces: [4, 1], outcome: {damage: 4}}
      - {action: attack, request: {<<: *hit, weapon: bow, distance: 81}, error: {code: rule_refused, rule: wrm.range}}
      - {action: attack, request: {<<: *hit, thrown: true}, error: {code: rule_refused, rule: wrm.range}}
      - {action: attack, request: {<<: *hit, weapon: dagger, distance: 8}, faces: [1], outcome: {blows: [{difficulty: 8}]},
         cites: [wrm.skill.thrown]}
      - {action: attack, request: {<<: *hit, weapon: spear, distance: 11}, faces: [1], outcome: {total: 4, blows: [{difficulty: 12}]}}
  - name: The off hand
    action: attack
    request: {<<: *hit, off_hand: true}
    faces: [3]
    outcome: {total: 5}
    then:
      - {action: attack, request: {<<: *hit, attacker: *twin, off_hand: true}, faces: [3], outcome: {total: 7}}
      - {action: attack, request: {<<: *hit, off_hand_weapon: axe}, error: {code: rule_refused, rule: wrm.double_attack}}
      - {action: attack, request: {<<: *hit, attacker: *twin, off_hand_weapon: dragon_pistol},
         error: {code: rule_refused, rule: wrm.double_attack.same_type}}
      - {action: attack, request: {<<: *hit, attacker: *twin, off_hand_weapon: two_handed_axe},
         error: {code: rule_refused, rule: wrm.dual_wield.two_handed}}
      - {action: attack, request: {<<: *hit, attacker: *twin, weapon: dragon_pistol, off_hand_weapon: dragon_pistol},
         faces: [1, 1], changes: {attacker: {/unloaded: [dragon_pistol, dragon_pistol]}}}
  - name: A rifle needs the shield put away, loading and shot
    action: attack
    request: &rifle {<<: *hit, attacker: "npc:soldier", weapon: dragon_rifle}
    error: {code: rule_refused, rule: wrm.hands}
    then:
      - {action: attack, request: {<<: *rifle, stow_shield: true}, faces: [1],
         changes: {attacker: {/shield: null, /gear/large_shield: 1, /gear/shots: 19, /unloaded: [dragon_rifle]}}}
      - {action: attack, request: {<<: *rifle, attacker: $attacker}, error: {code: rule_refused, rule: wrm.reload}}
      - {action: reload, request: {actor: $attacker, weapon: dragon_rifle}, outcome: {rounds: 1}, changes: {actor: {/unloaded: []}}}
      - {action: attack, request: {<<: *rifle, attacker: {<<: *hero, gear: {shots: 0}}}, error: {code: rule_refused, says: too few}}
  - name: Natural Armor, other armor and shields
    action: attack
    request: &scales {<<: *hit, target: {<<: *dummy, race: lizardman, armor: clothes, shield: small_shield}}
    faces: [1]
    outcome: {blows: [{difficulty: 11}]}
    then:
      - {action: attack, request: {<<: *hit, target: {<<: *dummy, race: lizardman, armor: padded_cloth}}, faces: [1],
         outcome: {blows: [{difficulty: 9}]}}
      - {action: attack, request: {<<: *scales, weapon: runeblade}, faces: [1], outcome: {blows: [{difficulty: 8}]}}
      - {action: attack, house: {options: {natural_armor_with_shield: false}}, request: *scales, faces: [1],
         outcome: {blows: [{difficulty: 9}]}}
  - name: Things that change damage dice
    action: attack
    request: {<<: *hit, weapon: unarmed}
    faces: [4, 1]
    outcome: {damage: 1}
    then:
      - {action: attack, request: {<<: *hit, weapon: unarmed}, faces: [4, 6, 3], outcome: {damage: 4}, exact: true}
      - {action: attack, request: {<<: *hit, weapon: unarmed, attacker: {<<: *hero, gear: {gauntlets_of_titanic_strength: 1}}},
         faces: [4, 2, 3], outcome: {damage: 5}}
      - {action: attack, request: {<<: *hit, attacker: {<<: *hero, armor: golem_armor}}, faces: [4, 2, 6, 1], outcome: {damage: 9}}
      - {action: attack, request: {<<: *hit, weapon: torch, circumstances: [lit]}, faces: [4, 4], outcome: {damage: 3}}
      - {action: attack, request: {<<: *hit, weapon: dagger}, faces: [5, 1], outcome: {hit: true, damage: 0}}
  - name: Fate turns only a killing blow into a miss
    action: attack
    request: &doom {<<: *massive, spends: [{actor: target, spend: fate_survive}]}
    faces: [4, 6, 1]
    outcome: {hit: false, damage: 0}
    changes: {target: {/fate: 3}}
    exact: true
    then:
      - {action: attack, request: *doom, faces: [4, 5], sheets: {target: {hp: 1, fate: 4}}}
  - name: The dying cannot act
    action: attack
    request: {<<: *hit, attacker: {<<: *hero, hp: 0}}
    error: {code: rule_refused, rule: wrm.dead_or_dying}
  - name: A creature makes all its attacks, or those that reach
    action: attack
    request: {attacker: "npc:bear", target: "npc:earth_elemental"}
    faces: [2, 1, 1, 6, 1, 2, 3]
    outcome: {damage: 10, blows: [{weapon: paw, damage: 5}, {weapon: paw, hit: false}, {weapon: bite, total: 15, damage: 5}]}
    then:
      - {action: attack, request: {attacker: "npc:fire_drake", target: *dummy, distance: 9}, faces: [1], outcome: {blows: [{weapon: breath}]}}
      - {action: attack, request: {attacker: "npc:dog", target: *dummy}, faces: [6, 6], outcome: {total: 10, damage: 6}}
      - {action: attack, request: {<<: *hit, weapon: bite}, error: {code: rule_refused, rule: wrm.attack.natural}}
      - {action: attack, request: {attacker: "npc:bandit", target: *dummy}, faces: [1, 2], outcome: {blows: [{weapon: axe, total: 8}]}}
      - {action: attack, request: {attacker: *hero, target: *dummy}, error: {code: invalid_request, pointer: /weapon}}
  - name: Creatures' traits
    action: attack
    request: {<<: *hit, target: "npc:skeleton"}
    faces: [4, 5]
    outcome: {damage: 2}
    exact: true
    then:
      - {action: attack, request: {<<: *hit, target: "npc:skeleton", weapon: mace}, faces: [4, 5], outcome: {damage: 5}}
      - {action: attack, request: {<<: *hit, target: "npc:raven", circumstances: [target_flying]}, faces: [6],
         outcome: {blows: [{difficulty: 12}]}}
      - {action: attack, request: {<<: *hit, attacker: "npc:war_golem"}, faces: [6, 1, 1], outcome: {total: 19}}
  - name: A zombie's victim rises
    action: attack
    request: {attacker: "npc:zombie", target: {<<: *dummy, hp: 2}}
    faces: [2, 2, 3]
    sheets: {target: {hp: 0, conditions: [{name: rising, seconds: 180}]}}
    then:
      - {action: pass_time, request: {actors: [$target], minutes: 3}, sheets: {actors.0: {conditions: [{name: risen}]}}}
  - name: A poisonous bite lingers until a Warrior check makes 7
    action: attack
    request: {attacker: "npc:giant_spider", target: *dummy}
    faces: [2, 1, 3]
    outcome: {damage: 3, blows: [{poison_damage: 2}]}
    sheets: {target: {hp: 5, conditions: [{name: mild_poison}]}}
    then:
      - {action: rest, request: {actor: $target, days: 1}, error: {code: rule_refused, rule: wrm.rest}}
      - {action: pass_time, request: {actors: [$target], minutes: 1}, faces: [2, 1, 3], exact: true,
         outcome: {damage: 2, actors: [{ended: [mild_poison]}]}, changes: {actors.0: {/hp: 3, /conditions: []}}}
  - name: Other hazards
    action: hazard
    request: {target: *dummy, hazard: lethal_poison}
    faces: [6, 1]
    outcome: {damage: 7, lingers: true}
    then:
      - {action: pass_time, request: {actors: [$target], rounds: 9}, faces: [6, 6], outcome: {damage: 4}, sheets: {actors.0: {hp: 0}}}
      - {action: hazard, request: {target: {<<: *dummy, race: lizardman}, hazard: fire, rounds: 2}, faces: [2, 3], outcome: {damage: 5}}
      - {action: hazard, request: {target: *dummy, hazard: suffocation}, faces: [4], outcome: {damage: 4}}
      - {action: hazard, request: {target: *dummy, hazard: fall, yards: 2}, changes: {}}
      - {action: hazard, request: {target: {<<: *dummy, gear: {feathered_cloak: 1}}, hazard: fall, yards: 3}, faces: [5], changes: {}}
      - {action: hazard, request: {target: *dummy, hazard: fall}, error: {code: invalid_request, pointer: /yards}}
      - {action: hazard, request: {target: *dummy, hazard: fall, yards: 9000}, error: {code: limit_exceeded}}
  - name: What a berserker cannot do
    action: berserk
    request: {actor: *hero}
    error: {code: rule_refused, rule: wrm.berserker}
    then:
      - {action: berserk, request: {actor: *raging}, error: {code: rule_refused, says: already}}
      - {action: attack, request: {<<: *hit, attacker: *raging, weapon: spear, thrown: true},
         error: {code: rule_refused, rule: wrm.berserker.targeting}}
      - {action: attack, request: {<<: *hit, attacker: *raging, circumstances: [not_nearest]},
         error: {code: rule_refused, rule: wrm.berserker.targeting}}
      - {action: cast, request: {caster: {<<: *raging, spells: [identify]}, spell: identify},
         error: {code: rule_refused, rule: wrm.berserker.no_magic}}
      - {action: end_berserk, request: {actor: *raging, enemies: [*dummy]}, error: {code: rule_refused, rule: wrm.berserker.end_check}}
      - {action: check, request: {actor: *raging, attribute: mage, difficulty: 5, circumstances: [not_nearest]}, faces: [3], outcome: {total: 3}}
  - name: A rage ends sustained spells, and hides wounds
    action: berserk
    house: {options: {serious_wounds: true}}
    request: {actor: {<<: *raging, hp: 2, conditions: [{name: levitation, sustained: true}]}}
    sheets: {actor: {conditions: [{name: berserk}], derived: {seriously_wounded: false}}}
  - name: Noted damage is healed first, and can kill
    action: heal
    request: {target: {<<: *raging, hp: 8, deferred_damage: 11}, amount: 3}
    changes: {target: {/deferred_damage: 8}}
    then:
      - {action: end_berserk, request: {actor: $target, enemies: [{<<: *dummy, hp: 0}]}, faces: [3],
         outcome: {result: dead_or_dying, minutes: 0}, sheets: {actor: {hp: 0, conditions: []}}}
  - name: The end check with Mage at zero
    action: end_berserk
    house: {options: {berserk_end_mage: zero}}
    request: {actor: *raging}
    faces: [4]
    outcome: {success: false, total: 4}
  - name: A rage that raises derived values
    action: berserk
    house: {options: {berserk_derived_values: true}}
    request: {actor: {<<: *raging, conditions: []}}
    sheets: {actor: {hp: 14, derived: {max_hp: 14, defense: 9, max_mana: 4}}}
    then:
      - {action: end_berserk, request: {actor: $actor}, faces: [3, 1, 1], sheets: {actor: {hp: 12}}}
  - name: A maneuver gates the attack made during it
    action: attack
    request: &charge {<<: *hit, riding: {maneuver: tight_turn}}
    faces: [2]
    outcome: {hit: false, total: null, blows: [], maneuver: {total: 6, difficulty: 7, must_slow: false, risk: fall}}
    exact: true
    then:
      - {action: pass_time, request: {actors: [$attacker], rounds: 1}, changes: {actors.0: {/conditions: []}}}
      - {action: attack, request: *charge, faces: [3, 4, 2], outcome: {hit: true, damage: 2}}
      - {action: attack, request: {<<: *hit, riding: {maneuver: walk}}, faces: [1], outcome: {total: 5, maneuver: {total: null}}}
      - {action: attack, request: {<<: *charge, weapon: longbow}, error: {code: rule_refused, rule: wrm.weapon.longbow}}
      - {action: attack, request: {<<: *hit, weapon: bow, circumstances: [mounted]}, faces: [1], outcome: {total: 4}}
      - {action: attack, request: {<<: *hit, weapon: longbow, circumstances: [in_vehicle]}, faces: [1], outcome: {total: 4}}
  - name: Maneuvers
    action: maneuver
    request: {actor: *hero, maneuver: canter}
    faces: [1]
    outcome: {success: true, difficulty: 5}
    then:
      - {action: maneuver, request: {actor: *hero, maneuver: gallop, fighting: false}, outcome: {success: true, total: null}}
      - {action: maneuver, request: {actor: *hero, maneuver: sudden_stop, fighting: false}, faces: [5], outcome: {difficulty: 9}}
      - {action: maneuver, request: {actor: *hero, maneuver: jump}, faces: [5], outcome: {difficulty: 7}}
      - {action: maneuver, request: {actor: {<<: *hero, skills: [driving]}, maneuver: jump, difficulty: hard, vehicle: true},
         faces: [4], outcome: {total: 10, difficulty: 11, risk: crash}}
      - {action: maneuver, house: {options: {straight_line_fall: true}}, request: {actor: *hero, maneuver: gallop}, faces: [1],
         outcome: {must_slow: true, risk: fall}}
