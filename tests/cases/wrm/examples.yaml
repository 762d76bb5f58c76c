# Twenty worked examples, each computed from the rules.
define:
  - &human {attributes: {warrior: 4, rogue: 3, mage: 3}}
  - &dummy {attributes: {warrior: 4, rogue: 4, mage: 2}} # Defense 8, HP 10
  - &wall {attributes: {warrior: 4, rogue: 4, mage: 2}, armor: lamellar} # Defense 12
  - &archer {attributes: {warrior: 3, rogue: 4, mage: 3}, skills: [bows]}
  - &orc {race: orc, attributes: {warrior: 6, rogue: 2, mage: 2}, skills: [axes]}
  - &mage {attributes: {warrior: 2, rogue: 3, mage: 5}, skills: [thaumaturgy], spells: [lightning_bolt, air_walk]}
cases:
  - name: 1. A new human buys armor
    action: validate
    request: {sheet: {<<: *human, armor: scale, shield: small_shield}}
    outcome:
      legal: true
      silver_left: 222
      sheet: {hp: 10, fate: 3, mana: 6, silver: 222, derived: {base_defense: 7, defense: 11, armor_penalty: 4}}
  - name: 2. A new elf with no Rogue
    action: validate
    request: {sheet: {race: elf, attributes: {warrior: 4, rogue: 0, mage: 6}, skills: [thievery]}}
    outcome: {legal: false, violations: [{rule: wrm.skills}], sheet: {hp: 7, fate: 1, mana: 12, derived: {defense: 6}}}
    cites: [wrm.weak.hp]
  - name: 3. Only a skilled 6 explodes
    action: check
    request: {actor: *human, attribute: rogue, skill: thievery, difficulty: 11}
    faces: [6]
    outcome: {success: false, total: 9}
    exact: true
    then:
      - {action: check, request: {actor: {<<: *human, skills: [thievery]}, attribute: rogue, skill: thievery, difficulty: 11},
         faces: [6, 6, 1], outcome: {success: true, total: 18}, exact: true}
  - name: 4. An opposed tie goes to the active side
    action: check
    request: &sneak
      actor: {<<: *dummy, skills: [thievery]}
      attribute: rogue
      skill: thievery
      opponent: &watch {actor: {<<: *dummy, skills: [awareness]}, attribute: mage, skill: awareness}
    faces: [2, 4]
    outcome: {success: true, total: 8, difficulty: 8}
    exact: true
    then:
      - {action: check, request: {<<: *sneak, opponent: {<<: *watch, static: true}}, faces: [2], outcome: {difficulty: 7}}
      - {action: check, house: {options: {static_opposition: true}}, request: *sneak, faces: [2], outcome: {difficulty: 7}}
  - name: 5. A dwarf keeps the higher die
    action: check
    request: &climb
      actor: {race: dwarf, attributes: {warrior: 5, rogue: 3, mage: 2}, skills: [athletics]}
      attribute: warrior
      skill: athletics
      difficulty: 13
    faces: [2, 6, 3]
    outcome: {success: true, total: 16}
    then:
      - {action: check, request: *climb, faces: [5, 4], outcome: {success: false, total: 12}}
  - name: 6. An orc is an outcast among humans
    action: check
    request: &plea {actor: *orc, attribute: mage, difficulty: 7, circumstances: [social], toward_race: human}
    faces: [6]
    outcome: {success: false, total: 5}
    then:
      - {action: check, request: {<<: *plea, toward_race: orc}, faces: [6], outcome: {success: true, total: 8}}
  - name: 7. A two-handed sword fells its target
    action: attack
    request:
      attacker: {attributes: {warrior: 5, rogue: 3, mage: 2}, skills: [swords]}
      target: {attributes: {warrior: 5, rogue: 3, mage: 2}, armor: leather}
      weapon: Two-handed sword
    faces: [3, 6, 2, 4]
    outcome: {hit: true, total: 10, damage: 12, felled: true}
    sheets: {target: {hp: 0, derived: {dead_or_dying: true}}}
    rolls: [blow1.attacker.attack, blow1.attacker.damage]
    exact: true
  - name: 8. Long range starts beyond half
    action: attack
    request: &shot {attacker: *archer, target: *dummy, weapon: bow, distance: 41}
    faces: [5]
    outcome: {hit: false, total: 11, damage: 0, blows: [{difficulty: 12}]}
    changes: {}
    then:
      - {action: attack, request: {<<: *shot, distance: 40}, faces: [5, 3], outcome: {hit: true, damage: 3}}
  - name: 9. A dagger glances off a lizardman
    action: attack
    request:
      attacker: {attributes: {warrior: 3, rogue: 5, mage: 2}, skills: [daggers]}
      target: {<<: *dummy, race: lizardman}
      weapon: dagger
    faces: [3, 3]
    outcome: {hit: true, total: 10, damage: 0, blows: [{difficulty: 10}]}
    changes: {}
  - name: 10. A goblin tinkers with a pistol
    action: attack
    request: &pistol {attacker: {<<: *dummy, race: goblin}, target: *wall, weapon: dragon_pistol, distance: 10}
    faces: [6, 2]
    outcome: {hit: true, total: 12, damage: 6}
    then:
      - {action: attack, house: {options: {tinkerer_firearm_attacks: false}}, request: *pistol, faces: [6],
         outcome: {hit: false, total: 10}}
  - name: 11. Double Attack with sword and dagger
    action: attack
    request:
      attacker: {<<: *dummy, skills: [swords], talents: [dual_wielding, double_attack]}
      target: {<<: *dummy, armor: padded_cloth}
      weapon: sword
      off_hand_weapon: dagger
    faces: [4, 5, 4]
    outcome: {hit: true, total: 10, damage: 5, blows: [{hit: true, damage: 5}, {hit: false, total: 8}]}
    exact: true
  - name: 12. A rage from start to end
    action: berserk
    request: {actor: *orc}
    outcome: {warrior: 8, mage: 0}
    sheets: {actor: {hp: 12, mana: 4, derived: {max_hp: 12, defense: 8}}}
    then:
      - {action: attack, request: {attacker: $actor, target: *wall, weapon: axe}, faces: [1, 2, 3],
         outcome: {hit: true, total: 12, damage: 5}}
      - {action: attack, request: {attacker: *human, target: $actor, weapon: sword}, faces: [5, 6, 1],
         changes: {target: {/deferred_damage: 7}}}
      - {action: attack, request: {attacker: *human, target: $target, weapon: sword}, faces: [5, 3],
         changes: {target: {/deferred_damage: 10}}}
      - {action: end_berserk, request: {actor: $target}, faces: [2], changes: {},
         outcome: {success: false, total: 4, result: attacks_ally}, exact: true}
      - action: end_berserk
        request: {actor: $target}
        faces: [3, 4, 6]
        outcome: {success: true, total: 5, result: unconscious, damage: 10, minutes: 10}
        sheets: {actor: {hp: 2, deferred_damage: 0, conditions: [{name: unconscious, seconds: 600}]}}
      - {action: check, request: {actor: $actor, attribute: mage, difficulty: 5},
         error: {code: rule_refused, rule: wrm.condition.unconscious}}
      - {action: pass_time, request: {actors: [$actor], minutes: 10}, changes: {actors.0: {/conditions: []}}}
  - name: 13. An enhanced Lightning Bolt in leather
    action: cast
    request: &bolt {caster: {<<: *mage, armor: leather}, spell: lightning_bolt, enhancement: 2}
    faces: [2, 6, 1]
    outcome: {success: true, total: 9, difficulty: 9, cost: 5, damage: 13}
    changes: {caster: {/mana: 5}}
    exact: true
    then:
      - {action: cast, request: *bolt, faces: [1], outcome: {success: false, total: 8, damage: 0}, changes: {}}
  - name: 14. A dwarf casts Healing Hand
    action: cast
    request:
      caster: {<<: *human, race: dwarf, skills: [thaumaturgy], spells: [healing_hand], armor: leather}
      spell: healing_hand
      targets: [{<<: *dummy, hp: 1}]
    faces: [6, 1, 6]
    outcome: {success: true, total: 6, cost: 3, healed: 6}
    changes: {caster: {/mana: 3}, targets.0: {/hp: 7}}
    exact: true
  - name: 15. A Blood Mage pays for Firebolt
    action: cast
    request:
      caster: {attributes: {warrior: 3, rogue: 3, mage: 4}, talents: [blood_mage], spells: [firebolt], mana: 1}
      spell: firebolt
      hp: 3
    faces: [5, 2, 6, 3, 4]
    outcome: {success: true, total: 9, damage: 15}
    changes: {caster: {/mana: 0, /hp: 6}}
    exact: true
  - name: 16. A ritual gets easier with time
    action: ritual
    request: &rite {spell: air_walk, minutes: 14, participants: [{actor: *mage}]}
    error: {code: rule_refused, rule: wrm.ritual.min_time}
    then:
      - {action: ritual, request: {<<: *rite, minutes: 15}, faces: [1], outcome: {difficulty: 8}, exact: true}
      - {action: ritual, request: {<<: *rite, minutes: 30}, faces: [1], outcome: {difficulty: 7}}
      - {action: ritual, request: {<<: *rite, minutes: 45}, faces: [1], outcome: {difficulty: 7}}
      - {action: ritual, request: {<<: *rite, minutes: 60}, faces: [1], outcome: {difficulty: 6}}
      - {action: ritual, request: {<<: *rite, minutes: 120}, faces: [1], outcome: {difficulty: 5}}
      - {action: ritual, house: {options: {ritual_time: linear}}, request: {<<: *rite, minutes: 15}, faces: [1],
         outcome: {difficulty: 8}}
      - {action: ritual, request: {<<: *rite, minutes: 30}, faces: [1], outcome: {difficulty: 7}}
      - {action: ritual, request: {<<: *rite, minutes: 45}, faces: [1], outcome: {difficulty: 6}}
      - {action: ritual, request: {<<: *rite, minutes: 60}, faces: [1], outcome: {difficulty: 5}}
      - {action: ritual, request: {<<: *rite, minutes: 120}, faces: [1], outcome: {difficulty: 1}}
      - {action: ritual, request: {<<: *rite, minutes: 600}, faces: [1], outcome: {difficulty: 1}}
  - name: 17. Return Life by sacrifice
    action: ritual
    request:
      spell: return_life
      enhancement: 1
      minutes: 120
      targets: [{<<: *dummy, hp: 0, conditions: [{name: dead}]}]
      participants:
        - {actor: {<<: *mage, talents: [blood_mage], spells: [return_life]}, mana: 4}
        - {actor: {<<: *dummy, hp: 5, mana: 0}, sacrifice: true}
    faces: [5]
    outcome:
      {success: true, total: 12, difficulty: 12, cost: 12, payments: [{mana: 2, worth: 2}, {hp: 5, sacrificed: true, worth: 10}]}
    sheets: {participants.0: {mana: 8}, participants.1: {hp: 0, conditions: [{name: dead}]}, targets.0: {hp: 4, conditions: []}}
    exact: true
  - name: 18. Fighting at a gallop
    action: maneuver
    request: &gallop {actor: {<<: *archer, skills: [riding]}, maneuver: gallop}
    faces: [3]
    outcome: {success: false, total: 8, difficulty: 9, must_slow: true, risk: null}
    then:
      - {action: attack, request: {attacker: $actor, target: *dummy, weapon: sword},
         error: {code: rule_refused, rule: wrm.maneuver.failure}}
      - {action: maneuver, request: {<<: *gallop, actor: $actor}, faces: [4], outcome: {success: true, total: 9}}
      - {action: attack, request: {attacker: $actor, target: *dummy, weapon: sword}, faces: [1], outcome: {total: 4}}
  - name: 19. A weak character gains HP
    action: advance
    request: &grow {actor: {<<: *human, race: elf}, improve: hp}
    faces: [2]
    changes: {actor: {/hp: 8, /gained_hp: 1, /advances: 1}}
    exact: true
    then:
      - {action: advance, request: *grow, faces: [6], outcome: {gained: 4}}
      - {action: advance, house: {options: {flat_advancement: true}}, request: *grow, outcome: {gained: 1}}
  - name: 20. A fall, serious wounds and a day's rest
    action: hazard
    house: {options: {serious_wounds: true}}
    request: &fall {target: {<<: *human, skills: [herbalism]}, hazard: fall, yards: 7}
    faces: [1, 4]
    sheets: {target: {hp: 5, derived: {seriously_wounded: false}}}
    then:
      - {action: hazard, request: *fall, faces: [2, 4], sheets: {target: {hp: 4, derived: {seriously_wounded: true}}}}
      - {action: check, request: {actor: $target, attribute: warrior, difficulty: 5}, faces: [3], outcome: {total: 4}}
      - {action: rest, request: {actor: $target, days: 1, healer: "role:actor"}, outcome: {healed: 6}, sheets: {actor: {hp: 10}}}
