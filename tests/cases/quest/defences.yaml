define:
  - &stats {weapon_skill: 4, strength: 4, toughness: 4, attacks: 1, willpower: 5, wounds: 10}
  - &hero {stats: *stats, weapon: sword}
  - &brute {monster: brute, stats: {weapon_skill: 4, ballistic_skill: 4, strength: 8, toughness: 4, attacks: 1, wounds: 50}}
  - &nimble {<<: *hero, skills: [dodge, parry, ignore_blow]}
  - &poison {damage: {roll: 1d6, ignores: [toughness, armor]}, circumstances: [poison]}
cases:
  - name: Dodge, Parry and Ignore Blow come in order, and the first to work ends it
    action: attack
    request: &struck {attacker: *brute, target: *nimble}
    faces: [4, 6]
    outcome: {hit: true, damage: 0, blows: [{stopped_by: quest.skill.dodge}]}
    changes: {}
    then:
      - {action: attack, request: *struck, faces: [4, 5, 6], outcome: {blows: [{stopped_by: quest.skill.parry}]}}
      - {action: attack, request: *struck, faces: [4, 5, 5, 6], outcome: {blows: [{stopped_by: quest.skill.ignore_blow}]}}
      - action: attack
        request: {attacker: *brute, target: $target}
        faces: [4, 5, 5, 1]
        outcome: {damage: 5}
        rolls: [blow1.attacker.to_hit, blow1.target.dodge, blow1.target.parry, blow1.attacker.damage]
  - name: Nothing parries an arrow, and an axe parries nothing
    action: attack
    request: {attacker: *brute, target: {<<: *hero, skills: [parry]}, weapon: longbow}
    faces: [4, 6]
    outcome: {damage: 6}
    then:
      - {action: attack, request: {attacker: *brute, target: {<<: *hero, skills: [parry], weapon: axe}}, faces: [4, 1], outcome: {damage: 5}}
      - {action: attack, request: {attacker: *brute, target: {<<: *hero, skills: [parry], weapon: axe, off_hand_weapon: sword}}, faces: [4, 6], outcome: {damage: 0}}
      - {action: attack, request: {attacker: *hero, target: {<<: *brute, abilities: ["parry:5"]}}, faces: [4, 5], outcome: {damage: 0}}
  - name: Three attacks on every defence have exact odds
    action: attack
    request: {attacker: "npc:troll", target: *nimble}
    faces: [1, 1, 1]
    outcome: {hit: false}
    exact: true
  - name: The webbed are easy to hit and cannot dodge, until they break free
    action: use
    request: {actor: {monster: spider, abilities: [web]}, trait: web, targets: [{<<: *hero, skills: [dodge]}]}
    sheets: {targets.0: {conditions: [{name: webbed}]}}
    then:
      - {action: attack, request: {attacker: *brute, target: $targets.0}, faces: [2, 1], outcome: {total: 4, damage: 5}}
      - {action: attack, request: {attacker: $target, target: *brute}, error: {code: rule_refused, rule: quest.condition.webbed}}
      - {action: use, request: {actor: $target, trait: webbed}, faces: [2], outcome: {success: false}}
      - {action: use, request: {actor: $target, trait: webbed}, faces: [3], sheets: {actor: {conditions: []}}}
  - name: Two weapons, a tunnel and a sabre all count in defence
    action: attack
    request: {attacker: *brute, target: {<<: *hero, off_hand_weapon: axe, feats: [ambidextrous]}}
    faces: [2]
    outcome: {blows: [{needs: 3}]}
    then:
      - action: attack
        request: {attacker: "npc:goblin", target: {<<: *hero, skills: [tunnel_fighter]}, circumstances: [tunnel]}
        faces: [4]
        outcome: {blows: [{needs: 5}]}
      - {action: attack, request: {attacker: *brute, target: {<<: *hero, weapon: sabre}}, faces: [4], outcome: {total: 3}, cites: [quest.weapon.sabre]}
  - name: Armour adds up, within a cap and with a hand for the shield
    action: attack
    request: {attacker: *brute, target: {<<: *hero, armor: [chainmail, open_helmet, shield]}}
    faces: [4, 6]
    outcome: {damage: 6}
    then:
      - {action: attack, request: {attacker: *brute, target: {<<: *hero, armor: [plate, warhelm]}}, faces: [4, 1], outcome: {hit: true, damage: 0}}
      - {action: attack, request: {attacker: *brute, target: {<<: *hero, weapon: battleaxe, armor: [light, shield]}}, faces: [4, 6], outcome: {damage: 8}}
      - {action: attack, request: {attacker: *brute, target: {<<: *hero, armor: [heavy], flaws: ["armour_restriction:2"]}}, faces: [4, 6], outcome: {damage: 8}}
      - {action: attack, request: {attacker: *brute, target: {<<: *hero, armor: [leather]}}, faces: [4, 5], outcome: {damage: 8}}
      - {action: attack, request: {attacker: *brute, target: {<<: *hero, armor: [furs]}}, faces: [4, 5], outcome: {damage: 8}}
  - name: An assassin skips armor, and Toughness on a 6
    action: attack
    request: {attacker: "npc:skaven_assassin", target: {<<: *hero, armor: [plate]}}
    faces: [5, 2, 6, 2]
    outcome: {blows: [{damage: 2}, {damage: 6}]}
    exact: true
  - name: Shield Wall stops one blow an adventure
    action: attack
    request:
      attacker: *brute
      target: {<<: *hero, skills: [shield_wall], armor: [shield]}
      spends: &wall [{actor: target, spend: shield_wall}]
    faces: [4, 6]
    outcome: {damage: 0, blows: [{stopped_by: quest.skill.shield_wall}]}
    changes: {target: {/used/shield_wall: 1}}
    then:
      - {action: attack, request: {attacker: *brute, target: $target, spends: *wall}, error: {code: rule_refused, says: this adventure}}
      - action: attack
        request: {attacker: *brute, target: {<<: *hero, skills: [shield_wall]}, spends: *wall}
        error: {code: rule_refused, says: Shield Wall}
  - name: Endure waits for the blow that would kill
    action: attack
    request: {attacker: "npc:minotaur", target: {<<: *hero, skills: [endure]}, spends: [{actor: target, spend: endure}]}
    faces: [4, 3, 3, 4, 2, 2]
    outcome: {felled: false, blows: [{damage: 6}, {stopped_by: quest.skill.endure}]}
    changes: {target: {/wounds: 4, /used/endure: 1}}
    exact: true
  - name: A deathsong holds until it fails, and starts again only after healing
    action: attack
    request: {attacker: *brute, target: {<<: *hero, skills: [deathsong], supplies: {bandage: 1}}}
    faces: [4, 6]
    outcome: {felled: false}
    sheets: {target: {wounds: 1, conditions: [{name: singing_deathsong}]}}
    then:
      - {action: attack, request: &next {attacker: *brute, target: $target}, faces: [4, 6, 5], outcome: {damage: 0}, changes: {}}
      - action: attack
        request: *next
        faces: [4, 1, 4]
        outcome: {felled: true, deathblow: false}
        sheets: {target: {wounds: 0, conditions: [{name: deathsong_over}], derived: {down: true}}}
      - {action: heal, request: {healer: $target, item: bandage}, error: {code: rule_refused, rule: quest.wounds}}
      - {action: heal, request: {healer: {supplies: {bandage: 1}}, target: $target, item: bandage}, sheets: {target: {wounds: 3, conditions: []}}}
      - {action: attack, request: *next, faces: [4, 6], sheets: {target: {wounds: 1}}}
  - name: Feigning death is being hit with no roll
    action: use
    request: {actor: {<<: *hero, skills: [feign_death, dodge]}, trait: feign_death}
    outcome: {success: true, total: null}
    then:
      - {action: attack, request: {attacker: *brute, target: $actor}, faces: [1], outcome: {hit: true, total: null, damage: 5}}
      - {action: use, request: {actor: $actor, trait: feigning_death}, sheets: {actor: {conditions: []}}}
  - name: Luck rerolls the named roll, and the second result stands
    action: attack
    request:
      attacker: {<<: *hero, luck: 2}
      target: *brute
      spends: [{actor: attacker, spend: luck}, {actor: attacker, spend: luck, roll: blow1.attacker.damage}]
    faces: [1, 4, 5, 2]
    outcome: {total: 4, damage: 2}
    sheets: {attacker: {luck: 0}}
    exact: true
    then:
      - action: attack
        request: {attacker: $attacker, target: *brute, spends: [{actor: attacker, spend: luck}]}
        error: {code: rule_refused, rule: quest.luck}
  - name: Robust saves against poison, unless it is magical
    action: hazard
    request: {<<: *poison, targets: [&robust {<<: *hero, feats: [robust]}]}
    faces: [6]
    outcome: {damage: 0, targets: [{stopped_by: quest.feat.robust}]}
    exact: true
    then:
      - {action: hazard, request: {<<: *poison, targets: [*robust]}, faces: [5, 3], outcome: {damage: 3}}
      - {action: hazard, request: {<<: *poison, targets: [*robust], circumstances: [poison, magical]}, faces: [6], outcome: {damage: 6}}
  - name: A weak constitution doubles disease
    action: hazard
    request: {<<: *poison, targets: [{<<: *hero, flaws: [weak_constitution]}, *hero], circumstances: [disease]}
    faces: [5, 5]
    outcome: {damage: 15, targets: [{damage: 10, felled: true}, {damage: 5}]}
  - name: A trap meets Ignore Blow, Toughness and armor
    action: hazard
    request: &trap {targets: [{<<: *nimble, armor: [leather]}], damage: {roll: 2d6}}
    faces: [6]
    outcome: {targets: [{stopped_by: quest.skill.ignore_blow}]}
    then:
      - {action: hazard, request: *trap, faces: [5, 4, 4], outcome: {damage: 3}}
  - name: A ruleset without Luck refuses to spend it
    action: check
    house: {rules: [{op: remove, id: quest.luck}]}
    request: {actor: {luck: 1}, spends: [{actor: actor, spend: luck}]}
    error: {code: rule_refused, rule: quest.luck}
