define:
  - &stats
    {weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 1, willpower: 4, wounds: 10}
  - &hero {stats: *stats, weapon: sword}
  - &veteran {stats: {<<: *stats, attacks: 3}, weapon: sword}
  - &two_swords {battle_level: 5, stats: {<<: *stats, attacks: 2}, weapon: sword, off_hand_weapon: sword}
  - &brute {monster: brute, stats: {weapon_skill: 4, strength: 4, toughness: 4, attacks: 1, wounds: 50}}
cases:
  - name: "Example 8: a deathblow needs Strength above Toughness"
    action: attack
    request: {attacker: *hero, target: "npc:orc"}
    faces: [3, 3]
    outcome: {hit: true, total: 3, damage: 3, felled: true, deathblow: false, blows: [{needs: 3}]}
    changes: {attacker: {/kills: 1}, target: {/wounds: 0}}
    exact: true
    then:
      - action: attack
        request: {attacker: *hero, target: "npc:goblin"}
        faces: [3, 1]
        outcome: {damage: 2, felled: true, deathblow: true, deathblow_left: true, blows: [{needs: 3}]}
        cites: [quest.deathblow]
      - action: attack
        request: {attacker: *hero, target: $target}
        error: {code: rule_refused, rule: quest.wounds}
      - action: attack
        request: {attacker: {<<: *veteran, kills: 1}, target: "npc:skaven_clanrat", deathblow: true}
        faces: [2]
        outcome: {hit: false, attacks: 0, blows: [{is_deathblow: true}]}
  - name: "Option deathblow: an unhurt victim"
    action: attack
    house: {options: {deathblow: unhurt_victim}}
    request: {attacker: *hero, target: "npc:orc"}
    faces: [3, 3]
    outcome: {deathblow: true}
    then:
      - {action: attack, request: {attacker: *hero, target: {<<: *brute, wounds: 1}}, faces: [4, 1], outcome: {felled: true, deathblow: false}}
  - name: "Option deathblow: any kill"
    action: attack
    house: {options: {deathblow: any_kill}}
    request: {attacker: *hero, target: {<<: *brute, wounds: 1}}
    faces: [4, 1]
    outcome: {deathblow: true}
  - name: A deathblow chains, and the remaining attacks move on
    action: attack
    request: {attacker: *veteran, target: "npc:goblin", later_targets: ["npc:giant_bat", "npc:beastman"]}
    faces: [3, 1, 3, 1, 1, 4, 6]
    outcome:
      kills: 3
      damage: 11
      attacks_left: 1
      deathblow_left: false
      blows: [{target: target}, {target: later_targets.0, is_deathblow: true}, {is_deathblow: true, hit: false}, {damage: 6}]
    rolls:
      [blow1.attacker.to_hit, blow1.attacker.damage, deathblow1.attacker.to_hit, deathblow1.attacker.damage,
       deathblow2.attacker.to_hit, blow2.attacker.to_hit, blow2.attacker.damage]
  - name: "Example 9: Killing Blow and Dirty Blow on a natural 6"
    action: attack
    request: &dirty {attacker: {<<: *hero, skills: [killing_blow, dirty_blow]}, target: "npc:chaos_warrior"}
    faces: [6, 3, 5]
    outcome: {damage: 8, blows: [{needs: 4}]}
    sheets: {target: {wounds: 4}}
    cites: [quest.skill.killing_blow, quest.skill.dirty_blow]
    then:
      - {action: attack, request: *dirty, faces: [5, 3], outcome: {damage: 1}, sheets: {target: {wounds: 11}}}
  - name: Dirty Blow gets past Ignore Blow and Ignore Pain
    action: attack
    request: &giant {attacker: {<<: *hero, skills: [dirty_blow]}, target: "npc:giant"}
    faces: [6, 6]
    outcome: {damage: 1}
    then:
      - {action: attack, request: *giant, faces: [5, 5], outcome: {hit: true, blows: [{stopped_by: quest.ability.ignore_blow}]}}
      - action: attack
        request: {attacker: {stats: {<<: *stats, strength: 20}}, target: "npc:giant"}
        faces: [5, 4, 6]
        outcome: {damage: 5}
        cites: [quest.ability.ignore_pain, quest.weapon.hand_weapon]
  - name: "Example 10: two weapons with the feat, the skill, or both"
    action: attack
    request: {attacker: {<<: *two_swords, feats: [ambidextrous]}, target: "npc:orc"}
    faces: [3, 3, 3]
    outcome: {attacks: 3, blows: [{needs: 4}, {needs: 4}, {needs: 4}]}
    exact: true
    then:
      - action: attack
        request: {attacker: {<<: *two_swords, skills: [dual_weapon_fighting]}, target: "npc:orc"}
        faces: [3, 3, 3, 3]
        outcome: {attacks: 4, hit: false}
      - action: attack
        request: {attacker: {<<: *two_swords, feats: [ambidextrous], skills: [dual_weapon_fighting]}, target: "npc:orc"}
        faces: [2, 2, 2, 3, 1, 2]
        outcome: {attacks: 4, damage: 3, felled: true}
      - {action: attack, request: {attacker: *two_swords, target: "npc:orc"}, faces: [2, 2], outcome: {blows: [{needs: 3}, {needs: 3}]}}
  - name: A Lord's skill adds three blows with the second weapon
    action: attack
    request: {attacker: {<<: *hero, battle_level: 9, off_hand_weapon: dagger, career: wardancer}, target: *brute}
    faces: [1, 1, 1, 4, 2, 2, 2]
    outcome: {damage: 3, blows: [{weapon: Sword}, {weapon: Dagger}, {weapon: Dagger}, {weapon: Dagger}]}
    then:
      - action: attack
        request: {attacker: {<<: *hero, off_hand_weapon: dagger, career: wardancer}, target: *brute, off_hand_attacks: 0}
        faces: [1, 1]
        outcome: {blows: [{weapon: Sword}, {weapon: Sword}]}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: battleaxe, off_hand_weapon: dagger}, error: {code: rule_refused, rule: quest.two_weapons}}
  - name: "Option two_weapons: anyone"
    action: attack
    house: {options: {two_weapons: anyone}}
    request: {attacker: *two_swords, target: "npc:orc"}
    faces: [3, 3, 3]
    outcome: {attacks: 3, hit: false}
  - name: "Option two_weapons: stacking"
    action: attack
    house: {options: {two_weapons: stacking}}
    request: {attacker: {<<: *two_swords, feats: [ambidextrous], skills: [dual_weapon_fighting]}, target: "npc:orc"}
    faces: [2, 2, 2, 2, 2]
    outcome: {attacks: 5}
  - name: "Example 14: a grapple ignores armor"
    action: attack
    request: {attacker: {<<: *veteran, battle_level: 3, skills: [grapple]}, target: "npc:chaos_warrior", skills: [grapple]}
    faces: [4, 4]
    outcome: {damage: 8, attacks: 1, blows: [{weapon: null}]}
    exact: true
    then:
      - action: attack
        request: {attacker: {<<: *hero, battle_level: 3, skills: [grapple]}, target: "npc:skaven_assassin", skills: [grapple]}
        faces: [4, 4]
        outcome: {damage: 9, felled: true, deathblow: false}
  - name: "Example 15: Cut Throat with a dagger"
    action: attack
    request: &throat {attacker: &cutter {<<: *hero, skills: [cut_throat]}, target: "npc:orc", weapon: dagger, skills: [cut_throat]}
    faces: [3, 3]
    outcome: {hit: true, damage: 0, felled: false}
    then:
      - {action: attack, request: *throat, faces: [3, 4], outcome: {felled: true, deathblow: false}}
      - {action: attack, request: {<<: *throat, weapon: sword}, faces: [3], outcome: {hit: false, blows: [{needs: 4}]}}
      - {action: attack, request: {<<: *throat, target: "npc:zombie"}, error: {code: rule_refused, says: undead}}
      - {action: attack, request: {<<: *throat, weapon: warhammer}, error: {code: rule_refused, says: bladed}}
      - {action: attack, request: {<<: *throat, attacker: *hero}, error: {code: rule_refused, says: does not have}}
  - name: Backstab skips protection and Dodge, once
    action: attack
    request: {attacker: {<<: *hero, name: Vex, skills: [backstab]}, target: "npc:skaven_assassin", skills: [backstab]}
    faces: [4, 2]
    outcome: {damage: 6}
    changes: {target: {/wounds: 1, /conditions: [{name: "facing:vex", turns: null}]}}
    then:
      - {action: attack, request: {attacker: $attacker, target: $target, skills: [backstab]}, error: {code: rule_refused, rule: quest.skill.backstab}}
      - {action: attack, request: {attacker: $attacker, target: $target}, faces: [4, 5], outcome: {blows: [{stopped_by: quest.ability.dodge}]}}
  - name: Mighty Blow trades attacks for dice, once a turn
    action: attack
    request: {attacker: {<<: *veteran, skills: [mighty_blow]}, target: *brute, skills: [mighty_blow]}
    faces: [4, 1, 2, 3]
    outcome: {attacks: 1, damage: 6}
    sheets: {attacker: {used: {mighty_blow: 1}}}
    then:
      - {action: attack, request: &again {attacker: $attacker, target: *brute, skills: [mighty_blow], traded: 1}, error: {code: rule_refused, says: this turn}}
      - {action: pass_time, request: {actors: [$attacker], turns: 1}, faces: [3], sheets: {actors.0: {used: {}}}}
      - {action: attack, request: {<<: *again, attacker: $actors.0}, faces: [4, 1, 2, 4, 5], outcome: {blows: [{damage: 3}, {damage: 5}]}}
  - name: Attacks from feats cannot be traded
    action: attack
    request:
      attacker: {stats: {<<: *stats, attacks: 2}, skills: [mighty_blow], weapon: sword, off_hand_weapon: axe, feats: [ambidextrous, "expert:beastmen"]}
      target: "npc:minotaur"
      skills: [mighty_blow]
      traded: 3
    error: {code: rule_refused, rule: quest.skill.mighty_blow, says: come to 2}
  - name: Expert counts once against a monster in two categories
    action: attack
    request: {attacker: &expert {<<: *hero, feats: ["expert:skaven", "expert:assassins"]}, target: "npc:skaven_assassin"}
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.feat.expert]
    then:
      - {action: attack, request: {attacker: *expert, target: "npc:troll"}, faces: [1], outcome: {attacks: 1}}
  - name: Adept Warrior earns one attack from the first hit
    action: attack
    request: &adept {attacker: {<<: *hero, skills: [adept_warrior]}, target: *brute}
    faces: [4, 1, 4, 2]
    outcome: {attacks: 2, damage: 3}
    exact: true
    then:
      - {action: attack, request: {attacker: $attacker, target: *brute}, faces: [4, 1], outcome: {attacks: 1}}
      - {action: attack, request: *adept, faces: [3], outcome: {attacks: 1}}
  - name: The turn's first attack rolls Berserk, and strikes the blow that it adds
    action: attack
    request: &berserk {attacker: &berserker {<<: *hero, skills: [berserk], kills: 2}, target: *brute}
    faces: [4, 4, 2, 4, 3]
    outcome: {attacks: 2, damage: 5, results: [{result: berserk, total: 6}]}
    rolls: [berserk.attacker.roll, blow1.attacker.to_hit, blow1.attacker.damage, blow2.attacker.to_hit, blow2.attacker.damage]
    exact: true
    then:
      - {action: pass_time, request: {actors: [$attacker], turns: 1}, faces: [3], sheets: {actors.0: {used: {}}}}
      - {action: attack, request: {attacker: $actors.0, target: *brute}, faces: [1, 1], outcome: {attacks: 2, results: []}}
  - name: Berserk is rolled once a turn, and not for a deathblow or a Reaction Strike
    action: attack
    request: *berserk
    faces: [3, 1]
    outcome: {attacks: 1, results: [{result: calm, total: 5}]}
    then:
      - {action: attack, request: {attacker: $attacker, target: *brute}, faces: [1], outcome: {results: []}}
      - {action: attack, request: {<<: *berserk, deathblow: true}, faces: [1], outcome: {results: []}}
      - action: attack
        request: {attacker: {<<: *hero, skills: [berserk, reaction_strike]}, target: *brute, skills: [reaction_strike]}
        faces: [1]
        outcome: {results: []}
  - name: A Berserk roll of 1 wounds friend and foe, and no blow is struck
    action: attack
    request: {attacker: {<<: *berserker, battle_level: 3}, target: "npc:orc", later_targets: [*brute], adjacent: [*hero]}
    faces: [1]
    outcome: {hit: false, total: null, damage: 0, felled: true, attacks: 0, blows: [], results: [{result: misfire, damage: 9}]}
    sheets: {target: {wounds: 0}, later_targets.0: {wounds: 47}, adjacent.0: {wounds: 7}, attacker: {kills: 3}}
  - name: A gunner who goes berserk keeps the shot, and a misfire does not reach a distant target
    action: attack
    request: &gunner {<<: *berserk, weapon: pistol}
    faces: [6]
    outcome: {blows: []}
    changes: {attacker: {/conditions: [{name: berserking, turns: null}], /used/berserk: 1}}
    then:
      - {action: attack, request: *gunner, faces: [1], outcome: {blows: [], results: [{result: misfire, damage: 0}]}}
  - name: Mighty Blow trades the attack that Berserk has just added
    action: attack
    request: {attacker: {<<: *veteran, skills: [berserk, mighty_blow]}, target: *brute, skills: [mighty_blow]}
    faces: [6, 4, 1, 2, 3, 4]
    outcome: {attacks: 1, damage: 10}
  - name: A Reaction Strike ignores Fear and earns no deathblow
    action: attack
    request:
      attacker: {<<: *veteran, skills: [reaction_strike], conditions: [{name: "afraid:zombie"}]}
      target: "npc:zombie"
      skills: [reaction_strike]
    faces: [3, 4]
    outcome: {total: 3, attacks: 1, felled: true, deathblow: false}
  - name: Tunnel Fighter moves a row on the chart
    action: attack
    request: {attacker: {<<: *hero, skills: [tunnel_fighter]}, target: *brute, circumstances: [tunnel]}
    faces: [3, 2]
    outcome: {damage: 2, blows: [{needs: 3}]}
  - name: A natural 1 misses and a natural 6 hits
    action: attack
    request: {attacker: *hero, target: *brute, modifier: 5}
    faces: [1]
    outcome: {hit: false, total: 6}
    changes: {}
    then:
      - {action: attack, request: {attacker: *hero, target: *brute, modifier: -5}, faces: [6, 1], outcome: {hit: true, total: 1}}
  - name: A daemon is harder to hit, except with a magic weapon
    action: attack
    request: {attacker: *hero, target: "npc:daemonette"}
    faces: [4]
    outcome: {hit: false, total: 3}
    then:
      - action: attack
        request: {attacker: *hero, target: "npc:daemonette", weapon: {name: Runefang, strength: 2, qualities: [magical]}}
        faces: [4, 1]
        outcome: {total: 4, damage: 4, blows: [{weapon: Runefang}]}
  - name: A three-attack turn has exact odds
    action: attack
    request: {attacker: {<<: *veteran, battle_level: 9, skills: [killing_blow, dirty_blow]}, target: "npc:giant"}
    faces: [1, 2, 1]
    outcome: {attacks: 3, hit: false}
    exact: true
  - name: So does a duel of Lords with every skill for it
    action: attack
    request:
      attacker: {<<: *veteran, battle_level: 9, skills: [killing_blow]}
      target: {stats: {<<: *stats, attacks: 3, wounds: 30}, armor: [light], skills: [dodge, parry, ignore_blow, deathsong]}
    faces: [6, 1, 1, 1, 1, 2, 3, 4, 1, 1]
    outcome: {hits: 1, damage: 8}
    exact: true
  - name: A turn can be split between calls
    action: attack
    request: {attacker: *veteran, target: *brute, attacks: 2}
    faces: [1, 1]
    outcome: {attacks: 2}
    then:
      - {action: attack, request: {attacker: *veteran, target: *brute, attacks: 4}, error: {code: rule_refused, rule: quest.attacks}}
  - name: What a sheet lacks is named before any roll
    action: attack
    request: {attacker: *hero, target: {stats: {weapon_skill: 3, wounds: 5}}}
    error: {code: rule_refused, rule: quest.profile, says: stats.toughness}
    then:
      - {action: attack, request: {attacker: "npc:wraith", target: *hero}, error: {code: rule_refused, rule: quest.damage}}
      - {action: attack, request: {attacker: "npc:giant", target: *hero}, error: {code: rule_refused, says: stats.attacks}}
      - {action: attack, request: {attacker: "npc:giant", target: *hero, attacks: 1}, faces: [4, 1, 1, 1, 1, 1], outcome: {damage: 8}}
      - {action: attack, request: {attacker: *hero, target: "role:attacker"}, error: {code: rule_refused, rule: quest.attacks}}

  - name: Shots use Ballistic Skill and the weapon's Strength, with no deathblow or Killing Blow
    action: attack
    request: {attacker: {<<: *veteran, skills: [killing_blow]}, target: "npc:goblin", weapon: longbow}
    faces: [6, 1]
    outcome: {attacks: 1, damage: 2, felled: true, deathblow: false, blows: [{needs: 4}]}
    cites: [quest.shooting]
  - name: Hunter's Eye speeds a longbow, but not a crossbow
    action: attack
    request: {attacker: &hunter {<<: *veteran, skills: [hunters_eye, power_shot]}, target: *brute, weapon: longbow}
    faces: [1, 1, 1]
    outcome: {attacks: 3}
    then:
      - {action: attack, request: {attacker: *hunter, target: *brute, weapon: crossbow}, faces: [4, 1], outcome: {attacks: 1, damage: 2}}
      - {action: attack, request: {attacker: *hunter, target: *brute, weapon: longbow, skills: [power_shot]}, faces: [4, 1, 2, 3], outcome: {attacks: 1, damage: 6}}
      - action: attack
        request: {attacker: {<<: *veteran, skills: [power_shot]}, target: *brute, weapon: longbow, skills: [power_shot]}
        error: {code: rule_refused, rule: quest.skill.power_shot}
  - name: A gun must be reloaded
    action: attack
    request: {attacker: *hero, target: *brute, weapon: pistol}
    faces: [4, 1]
    outcome: {damage: 3}
    then:
      - {action: attack, request: {attacker: $attacker, target: *brute, weapon: pistol}, error: {code: rule_refused, rule: quest.condition.unloaded}}
      - {action: use, request: {actor: $attacker, trait: unloaded}, sheets: {actor: {conditions: [{name: turn_lost}]}}}
      - {action: attack, request: {attacker: $actor, target: *brute}, error: {code: rule_refused, rule: quest.condition.turn_lost}}
  - name: Flaws and pinning forbid weapons
    action: attack
    request: {attacker: *hero, target: *brute, weapon: short_bow, circumstances: [pinned]}
    error: {code: rule_refused, rule: quest.circumstance.pinned}
    then:
      - action: attack
        request: {attacker: {<<: *hero, career: knight}, target: *brute, weapon: throwing_axe, thrown: true}
        error: {code: rule_refused, rule: quest.flaw.no_ballistic_weapons}
      - action: attack
        request: {attacker: {<<: *hero, flaws: [no_bladed_weapons]}, target: *brute, weapon: crossbow}
        error: {code: rule_refused, rule: quest.flaw.no_bladed_weapons}
      - action: attack
        request: {attacker: {<<: *hero, career: priest_of_sigmar}, target: *brute}
        error: {code: rule_refused, rule: quest.flaw.unique_weapon}
      - action: attack
        request: {attacker: {stats: *stats, career: priest_of_sigmar}, target: *brute}
        faces: [6, 1, 2]
        outcome: {damage: 3, blows: [{weapon: Warhammer}]}
      - action: attack
        request: {attacker: {stats: *stats, career: priestess_of_shallya}, target: *brute}
        error: {code: rule_refused, rule: quest.flaw.unique_weapon, says: Name a weapon}
  - name: Each weapon has its numbers
    action: attack
    request: {attacker: *hero, target: *brute, weapon: great_axe}
    faces: [4, 2, 5]
    outcome: {damage: 5}
    exact: true
    then:
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: short_sword}, faces: [5, 5], outcome: {total: 5, damage: 4}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: longsword}, faces: [5, 5], outcome: {total: 5, damage: 6}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: axe}, faces: [5, 5], outcome: {total: 5, damage: 5}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: broadsword}, faces: [5, 5], outcome: {total: 4, damage: 8}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: greatsword}, faces: [5, 5], outcome: {total: 4, damage: 9}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: battleaxe}, faces: [5, 5], outcome: {total: 5, damage: 7}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: throwing_axe}, faces: [5, 5], outcome: {total: 5, damage: 5}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: mace}, faces: [5, 5], outcome: {total: 4, damage: 5}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: staff}, faces: [5, 5], outcome: {total: 5, damage: 5}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: spear}, faces: [5, 5], outcome: {total: 5, damage: 5}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: short_bow}, faces: [5, 5], outcome: {total: 5, damage: 2}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: orc_bow}, faces: [5, 5], outcome: {total: 5, damage: 4}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: thrown_spear}, faces: [5, 5], outcome: {total: 5, damage: 4}}
      - {action: attack, request: {attacker: *hero, target: *brute, weapon: musket}, faces: [6, 5], outcome: {total: 4, damage: 9}}
      - {action: attack, request: {attacker: *hero, target: "npc:goblin", weapon: greatsword}, faces: [5, 5], outcome: {felled: true, deathblow: false}}
