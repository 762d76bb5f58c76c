# Each line of the game's tables, put to use once.
define:
  - &hero {attributes: {warrior: 5, rogue: 3, mage: 2}}
  - &post {attributes: {warrior: 0, rogue: 0, mage: 0}, listed: {hp: 99, defense: 0}}
cases:
  - name: Each weapon's attribute and damage
    action: attack
    request: {attacker: *hero, target: *post, weapon: axe}
    faces: [1, 4]
    outcome: {total: 6, damage: 4}
    then:
      - {action: attack, request: {attacker: *hero, target: *post, weapon: bow},
         faces: [1, 4], outcome: {total: 4, damage: 4}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: crossbow},
         faces: [1, 4], outcome: {total: 4, damage: 7}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: dagger},
         faces: [1, 4], outcome: {total: 4, damage: 2}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: dragon_pistol},
         faces: [1, 4], outcome: {total: 4, damage: 8}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: dragon_rifle},
         faces: [1, 4, 4], outcome: {total: 4, damage: 8}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: halberd},
         faces: [1, 4], outcome: {total: 6, damage: 7}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: longbow},
         faces: [1, 4], outcome: {total: 4, damage: 6}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: mace},
         faces: [1, 4], outcome: {total: 6, damage: 4}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: spear},
         faces: [1, 4], outcome: {total: 6, damage: 4}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: staff},
         faces: [1, 4], outcome: {total: 6, damage: 4}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: sword},
         faces: [1, 4], outcome: {total: 6, damage: 4}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: throwing_star},
         faces: [1, 4], outcome: {total: 4, damage: 3}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: warhammer},
         faces: [1, 4], outcome: {total: 6, damage: 4}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: two_handed_sword},
         faces: [1, 4, 4], outcome: {total: 6, damage: 8}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: two_handed_axe},
         faces: [1, 4, 4], outcome: {total: 6, damage: 8}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: two_handed_mace},
         faces: [1, 4, 4], outcome: {total: 6, damage: 8}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: two_handed_warhammer},
         faces: [1, 4, 4], outcome: {total: 6, damage: 8}}
      - {action: attack, request: {attacker: *hero, target: *post, weapon: torch},
         faces: [1, 4], outcome: {total: 6, damage: 2}}
  - name: Each skill adds 2 to its attribute
    action: check
    request: {actor: {<<: *hero, skills: [athletics]}, attribute: warrior, skill: athletics, difficulty: 5}
    faces: [1]
    outcome: {total: 8}
    then:
      - {action: check, request: {actor: {<<: *hero, skills: [axes]}, attribute: warrior, skill: axes, difficulty: 5},
         faces: [1], outcome: {total: 8}}
      - {action: check, request: {actor: {<<: *hero, skills: [blunt]}, attribute: warrior, skill: blunt, difficulty: 5},
         faces: [1], outcome: {total: 8}}
      - {action: check, request: {actor: {<<: *hero, skills: [driving]}, attribute: warrior, skill: driving, difficulty: 5},
         faces: [1], outcome: {total: 8}}
      - {action: check, request: {actor: {<<: *hero, skills: [polearms]}, attribute: warrior, skill: polearms, difficulty: 5},
         faces: [1], outcome: {total: 8}}
      - {action: check, request: {actor: {<<: *hero, skills: [riding]}, attribute: warrior, skill: riding, difficulty: 5},
         faces: [1], outcome: {total: 8}}
      - {action: check, request: {actor: {<<: *hero, skills: [swords]}, attribute: warrior, skill: swords, difficulty: 5},
         faces: [1], outcome: {total: 8}}
      - {action: check, request: {actor: {<<: *hero, skills: [unarmed]}, attribute: warrior, skill: unarmed, difficulty: 5},
         faces: [1], outcome: {total: 8}}
      - {action: check, request: {actor: {<<: *hero, skills: [acrobatics]}, attribute: rogue, skill: acrobatics, difficulty: 5},
         faces: [1], outcome: {total: 6}}
      - {action: check, request: {actor: {<<: *hero, skills: [bows]}, attribute: rogue, skill: bows, difficulty: 5},
         faces: [1], outcome: {total: 6}}
      - {action: check, request: {actor: {<<: *hero, skills: [daggers]}, attribute: rogue, skill: daggers, difficulty: 5},
         faces: [1], outcome: {total: 6}}
      - {action: check, request: {actor: {<<: *hero, skills: [firearms]}, attribute: rogue, skill: firearms, difficulty: 5},
         faces: [1], outcome: {total: 6}}
      - {action: check, request: {actor: {<<: *hero, skills: [thievery]}, attribute: rogue, skill: thievery, difficulty: 5},
         faces: [1], outcome: {total: 6}}
      - {action: check, request: {actor: {<<: *hero, skills: [thrown]}, attribute: rogue, skill: thrown, difficulty: 5},
         faces: [1], outcome: {total: 6}}
      - {action: check, request: {actor: {<<: *hero, skills: [alchemy]}, attribute: mage, skill: alchemy, difficulty: 5},
         faces: [1], outcome: {total: 5}}
      - {action: check, request: {actor: {<<: *hero, skills: [awareness]}, attribute: mage, skill: awareness, difficulty: 5},
         faces: [1], outcome: {total: 5}}
      - {action: check, request: {actor: {<<: *hero, skills: [herbalism]}, attribute: mage, skill: herbalism, difficulty: 5},
         faces: [1], outcome: {total: 5}}
      - {action: check, request: {actor: {<<: *hero, skills: [lore]}, attribute: mage, skill: lore, difficulty: 5},
         faces: [1], outcome: {total: 5}}
      - {action: check, request: {actor: {<<: *hero, skills: [thaumaturgy]}, attribute: mage, skill: thaumaturgy, difficulty: 5},
         faces: [1], outcome: {total: 5}}
  - name: Each suit and shield
    action: validate
    request: {sheet: {<<: *hero, armor: clothes}}
    outcome: {silver_left: 247, sheet: {derived: {defense: 8, armor_penalty: 0}}}
    then:
      - {action: validate, request: {sheet: {<<: *hero, armor: padded_cloth}},
         outcome: {silver_left: 242, sheet: {derived: {defense: 9, armor_penalty: 0}}}}
      - {action: validate, request: {sheet: {<<: *hero, armor: leather}},
         outcome: {silver_left: 235, sheet: {derived: {defense: 10, armor_penalty: 1}}}}
      - {action: validate, request: {sheet: {<<: *hero, armor: scale}},
         outcome: {silver_left: 227, sheet: {derived: {defense: 11, armor_penalty: 2}}}}
      - {action: validate, request: {sheet: {<<: *hero, armor: lamellar}},
         outcome: {silver_left: 215, sheet: {derived: {defense: 12, armor_penalty: 3}}}}
      - {action: validate, request: {sheet: {<<: *hero, armor: chain_mail}},
         outcome: {silver_left: 180, sheet: {derived: {defense: 13, armor_penalty: 4}}}}
      - {action: validate, request: {sheet: {<<: *hero, armor: light_plate}},
         outcome: {silver_left: 160, sheet: {derived: {defense: 14, armor_penalty: 5}}}}
      - {action: validate, request: {sheet: {<<: *hero, armor: heavy_plate}},
         outcome: {silver_left: 130, sheet: {derived: {defense: 15, armor_penalty: 5}}}}
      - {action: validate, request: {sheet: {<<: *hero, armor: golem_armor}},
         outcome: {silver_left: 250, sheet: {derived: {defense: 16, armor_penalty: 0}}}}
      - {action: validate, request: {sheet: {<<: *hero, armor: warmage_light_plate}},
         outcome: {silver_left: 250, sheet: {derived: {defense: 14, armor_penalty: 0}}}}
      - {action: validate, request: {sheet: {<<: *hero, armor: warmage_heavy_plate}},
         outcome: {silver_left: 250, sheet: {derived: {defense: 15, armor_penalty: 0}}}}
      - {action: validate, request: {sheet: {<<: *hero, shield: small_shield}},
         outcome: {silver_left: 245, sheet: {derived: {defense: 9, armor_penalty: 2}}}}
      - {action: validate, request: {sheet: {<<: *hero, shield: large_shield}},
         outcome: {silver_left: 238, sheet: {derived: {defense: 10, armor_penalty: 4}}}}
      - {action: validate, request: {sheet: {<<: *hero, shield: tower_shield}},
         outcome: {silver_left: 235, sheet: {derived: {defense: 11, armor_penalty: 6}}}}
  - name: Prices
    action: buy
    request: {actor: *hero, items: [{name: arrows}]}
    outcome: {cost: 2}
    then:
      - {action: buy, request: {actor: *hero, items: [{name: bolts}]}, outcome: {cost: 2}}
      - {action: buy, request: {actor: *hero, items: [{name: shots}]}, outcome: {cost: 4}}
      - {action: buy, request: {actor: *hero, items: [{name: adventurers_kit}]}, outcome: {cost: 5}}
      - {action: buy, request: {actor: *hero, items: [{name: backpack}]}, outcome: {cost: 4}}
      - {action: buy, request: {actor: *hero, items: [{name: lantern}]}, outcome: {cost: 5}}
      - {action: buy, request: {actor: *hero, items: [{name: lockpick}]}, outcome: {cost: 2}}
      - {action: buy, request: {actor: *hero, items: [{name: pickaxe}]}, outcome: {cost: 3}}
      - {action: buy, request: {actor: *hero, items: [{name: pole}]}, outcome: {cost: 1}}
      - {action: buy, request: {actor: *hero, items: [{name: rope}]}, outcome: {cost: 2}}
      - {action: buy, request: {actor: *hero, items: [{name: torch}]}, outcome: {cost: 1}}
      - {action: buy, request: {actor: *hero, items: [{name: rations}]}, outcome: {cost: 7}}
      - {action: buy, request: {actor: *hero, items: [{name: iron_rations}]}, outcome: {cost: 14}}
      - {action: buy, request: {actor: *hero, items: [{name: cask_of_beer}]}, outcome: {cost: 6}}
      - {action: buy, request: {actor: *hero, items: [{name: cask_of_wine}]}, outcome: {cost: 9}}
      - {action: buy, request: {actor: *hero, items: [{name: normal_clothing}]}, outcome: {cost: 3}}
      - {action: buy, request: {actor: *hero, items: [{name: travel_clothing}]}, outcome: {cost: 5}}
      - {action: buy, request: {actor: *hero, items: [{name: noble_clothing}]}, outcome: {cost: 12}}
      - {action: buy, request: {actor: *hero, items: [{name: mule}]}, outcome: {cost: 25}}
      - {action: buy, request: {actor: *hero, items: [{name: packhorse}]}, outcome: {cost: 30}}
      - {action: buy, request: {actor: *hero, items: [{name: riding_horse}]}, outcome: {cost: 75}}
      - {action: buy, request: {actor: *hero, items: [{name: warhorse}]}, outcome: {cost: 150}}
      - {action: buy, request: {actor: *hero, items: [{name: ox_cart}]}, outcome: {cost: 7}}
      - {action: buy, request: {actor: *hero, items: [{name: saddle}]}, outcome: {cost: 8}}
      - {action: buy, request: {actor: *hero, items: [{name: leather_spellbook}]}, outcome: {cost: 20}}
      - {action: buy, request: {actor: *hero, items: [{name: metal_plated_spellbook}]}, outcome: {cost: 40}}
      - {action: buy, request: {actor: *hero, items: [{name: axe}]}, outcome: {cost: 5}}
      - {action: buy, request: {actor: *hero, items: [{name: bow}]}, outcome: {cost: 4}}
      - {action: buy, request: {actor: *hero, items: [{name: crossbow}]}, outcome: {cost: 8}}
      - {action: buy, request: {actor: *hero, items: [{name: dagger}]}, outcome: {cost: 2}}
      - {action: buy, request: {actor: *hero, items: [{name: dragon_pistol}]}, outcome: {cost: 18}}
      - {action: buy, request: {actor: *hero, items: [{name: dragon_rifle}]}, outcome: {cost: 25}}
      - {action: buy, request: {actor: *hero, items: [{name: halberd}]}, outcome: {cost: 7}}
      - {action: buy, request: {actor: *hero, items: [{name: longbow}]}, outcome: {cost: 8}}
      - {action: buy, request: {actor: *hero, items: [{name: mace}]}, outcome: {cost: 5}}
      - {action: buy, request: {actor: *hero, items: [{name: spear}]}, outcome: {cost: 3}}
      - {action: buy, request: {actor: *hero, items: [{name: staff}]}, outcome: {cost: 2}}
      - {action: buy, request: {actor: *hero, items: [{name: sword}]}, outcome: {cost: 5}}
      - {action: buy, request: {actor: *hero, items: [{name: throwing_star}]}, outcome: {cost: 2}}
      - {action: buy, request: {actor: *hero, items: [{name: two_handed_axe}]}, outcome: {cost: 10}}
      - {action: buy, request: {actor: *hero, items: [{name: warhammer}]}, outcome: {cost: 5}}
      - {action: buy, request: {actor: *hero, items: [{name: frostburn}]}, outcome: {cost: 25}}
      - {action: buy, request: {actor: *hero, items: [{name: levitation}]}, outcome: {cost: 50}}
      - {action: buy, request: {actor: *hero, items: [{name: stasis}]}, outcome: {cost: 75}}
      - {action: buy, request: {actor: *hero, items: [{name: magic_step}]}, outcome: {cost: 100}}
  - name: Each stat line's HP and Defense
    action: hazard
    request: {target: "npc:apprentice_mage", hazard: fire}
    faces: [1]
    sheets: {target: {hp: 7, derived: {defense: 6}}}
    then:
      - {action: hazard, request: {target: "npc:bandit", hazard: fire},
         faces: [1], sheets: {target: {hp: 10, derived: {defense: 12}}}}
      - {action: hazard, request: {target: "npc:commoner", hazard: fire},
         faces: [1], sheets: {target: {hp: 7, derived: {defense: 6}}}}
      - {action: hazard, request: {target: "npc:cutthroat", hazard: fire},
         faces: [1], sheets: {target: {hp: 8, derived: {defense: 10}}}}
      - {action: hazard, request: {target: "npc:journeyman_mage", hazard: fire},
         faces: [1], sheets: {target: {hp: 11, derived: {defense: 6}}}}
      - {action: hazard, request: {target: "npc:knight", hazard: fire},
         faces: [1], sheets: {target: {hp: 15, derived: {defense: 17}}}}
      - {action: hazard, request: {target: "npc:priest", hazard: fire},
         faces: [1], sheets: {target: {hp: 11, derived: {defense: 6}}}}
      - {action: hazard, request: {target: "npc:soldier", hazard: fire},
         faces: [1], sheets: {target: {hp: 9, derived: {defense: 15}}}}
      - {action: hazard, request: {target: "npc:town_guard", hazard: fire},
         faces: [1], sheets: {target: {hp: 10, derived: {defense: 13}}}}
      - {action: hazard, request: {target: "npc:bear", hazard: fire},
         faces: [1], sheets: {target: {hp: 19, derived: {defense: 12}}}}
      - {action: hazard, request: {target: "npc:bird_of_prey", hazard: fire},
         faces: [1], sheets: {target: {hp: 3, derived: {defense: 9}}}}
      - {action: hazard, request: {target: "npc:large_cat", hazard: fire},
         faces: [1], sheets: {target: {hp: 11, derived: {defense: 8}}}}
      - {action: hazard, request: {target: "npc:small_cat", hazard: fire},
         faces: [1], sheets: {target: {hp: 4, derived: {defense: 8}}}}
      - {action: hazard, request: {target: "npc:dog", hazard: fire},
         faces: [1], sheets: {target: {hp: 5, derived: {defense: 8}}}}
      - {action: hazard, request: {target: "npc:fire_beetle", hazard: fire},
         faces: [1], sheets: {target: {hp: 7, derived: {defense: 11}}}}
      - {action: hazard, request: {target: "npc:giant_beetle", hazard: fire},
         faces: [1], sheets: {target: {hp: 13, derived: {defense: 11}}}}
      - {action: hazard, request: {target: "npc:giant_leech", hazard: fire},
         faces: [1], sheets: {target: {hp: 14, derived: {defense: 8}}}}
      - {action: hazard, request: {target: "npc:giant_rat", hazard: fire},
         faces: [1], sheets: {target: {hp: 11, derived: {defense: 7}}}}
      - {action: hazard, request: {target: "npc:giant_spider", hazard: fire},
         faces: [1], sheets: {target: {hp: 23, derived: {defense: 12}}}}
      - {action: hazard, request: {target: "npc:horse", hazard: fire},
         faces: [1], sheets: {target: {hp: 11, derived: {defense: 9}}}}
      - {action: hazard, request: {target: "npc:warhorse", hazard: fire},
         faces: [1], sheets: {target: {hp: 18, derived: {defense: 9}}}}
      - {action: hazard, request: {target: "npc:venomous_snake", hazard: fire},
         faces: [1], sheets: {target: {hp: 5, derived: {defense: 8}}}}
      - {action: hazard, request: {target: "npc:deadly_snake", hazard: fire},
         faces: [1], sheets: {target: {hp: 5, derived: {defense: 8}}}}
      - {action: hazard, request: {target: "npc:wolf", hazard: fire},
         faces: [1], sheets: {target: {hp: 7, derived: {defense: 8}}}}
      - {action: hazard, request: {target: "npc:dire_wolf", hazard: fire},
         faces: [1], sheets: {target: {hp: 24, derived: {defense: 12}}}}
      - {action: hazard, request: {target: "npc:drake", hazard: fire},
         faces: [1], sheets: {target: {hp: 34, derived: {defense: 15}}}}
      - {action: hazard, request: {target: "npc:fire_drake", hazard: fire},
         faces: [1], sheets: {target: {hp: 37, derived: {defense: 15}}}}
      - {action: hazard, request: {target: "npc:earth_elemental", hazard: fire},
         faces: [1], sheets: {target: {hp: 39, derived: {defense: 10}}}}
      - {action: hazard, request: {target: "npc:war_golem", hazard: fire},
         faces: [1], sheets: {target: {hp: 19, derived: {defense: 14}}}}
      - {action: hazard, request: {target: "npc:work_golem", hazard: fire},
         faces: [1], sheets: {target: {hp: 19, derived: {defense: 11}}}}
      - {action: hazard, request: {target: "npc:skeleton", hazard: fire},
         faces: [1], sheets: {target: {hp: 8, derived: {defense: 8}}}}
      - {action: hazard, request: {target: "npc:zombie", hazard: fire},
         faces: [1], sheets: {target: {hp: 11, derived: {defense: 7}}}}
  - name: Creatures' attacks, with every die a 3
    action: attack
    request: {attacker: "npc:bird_of_prey", target: *post}
    faces: [3, 3]
    outcome: {blows: [{total: 9, damage: 1}]}
    then:
      - {action: attack, request: {attacker: "npc:large_cat", target: *post},
         faces: [3, 3, 3, 3, 3, 3], outcome: {blows: [{total: 11, damage: 5}, {total: 11, damage: 5}, {total: 7, damage: 6}]}}
      - {action: attack, request: {attacker: "npc:small_cat", target: *post},
         faces: [3, 3, 3, 3], outcome: {blows: [{total: 11, damage: 1}, {total: 11, damage: 1}]}}
      - {action: attack, request: {attacker: "npc:fire_beetle", target: *post},
         faces: [3, 3], outcome: {blows: [{total: 7, damage: 3}]}}
      - {action: attack, request: {attacker: "npc:giant_beetle", target: *post},
         faces: [3, 3], outcome: {blows: [{total: 7, damage: 5}]}}
      - {action: attack, request: {attacker: "npc:giant_leech", target: *post},
         faces: [3, 3, 3], outcome: {blows: [{total: 9, damage: 1}]}}
      - {action: attack, request: {attacker: "npc:giant_rat", target: *post},
         faces: [3, 3], outcome: {blows: [{total: 7, damage: 3}]}}
      - {action: attack, request: {attacker: "npc:horse", target: *post},
         faces: [3, 3], outcome: {blows: [{total: 8, damage: 3}]}}
      - {action: attack, request: {attacker: "npc:warhorse", target: *post},
         faces: [3, 3, 3, 3, 3], outcome: {blows: [{total: 8, damage: 3}, {total: 8, damage: 6}]}}
      - {action: attack, request: {attacker: "npc:venomous_snake", target: *post},
         faces: [3, 3, 3], outcome: {blows: [{total: 9, damage: 1}]}}
      - {action: attack, request: {attacker: "npc:deadly_snake", target: *post},
         faces: [3, 3, 3], outcome: {blows: [{total: 9, damage: 1}]}}
      - {action: attack, request: {attacker: "npc:wolf", target: *post},
         faces: [3, 3], outcome: {blows: [{total: 7, damage: 3}]}}
      - {action: attack, request: {attacker: "npc:dire_wolf", target: *post},
         faces: [3, 3], outcome: {blows: [{total: 9, damage: 6}]}}
      - {action: attack, request: {attacker: "npc:drake", target: *post},
         faces: [3, 3, 3, 3, 3, 3], outcome: {blows: [{total: 11, damage: 6}, {total: 11, damage: 5}, {total: 11, damage: 5}]}}
      - {action: attack, request: {attacker: "npc:fire_drake", target: *post},
         faces: [3, 3, 3, 3, 3, 3, 3, 3, 3], outcome: {blows: [{total: 11, damage: 4}, {total: 11, damage: 3}, {total: 11, damage: 3}, {total: 9, damage: 6}]}}
      - {action: attack, request: {attacker: "npc:earth_elemental", target: *post},
         faces: [3, 3, 3, 3, 3, 3], outcome: {blows: [{total: 13, damage: 8}, {total: 13, damage: 8}]}}
      - {action: attack, request: {attacker: "npc:war_golem", target: *post},
         faces: [3, 3, 3], outcome: {blows: [{total: 13, damage: 6}]}}
      - {action: attack, request: {attacker: "npc:work_golem", target: *post},
         faces: [3, 3, 3], outcome: {blows: [{total: 13, damage: 6}]}}
