# Made by `referee ruleset convert`, from the 5e-database's copy of the SRD.
rules:
  - id: srd5.npc.bandit
    kind: npc
    name: Bandit
    text: "Challenge 0.125."
    sheet:
      abilities: {strength: 11, dexterity: 12, constitution: 12, intelligence: 10, wisdom: 10, charisma: 10}
      armor_class: 12
      hp: 11
      hit_die: 1d8
      max_hit_dice: 2
      monster: true
      attacks:
        - {name: Scimitar, bonus: 3, damage: [{dice: 1d6+1, type: slashing}]}
        - {name: Light Crossbow, bonus: 3, ranged: true, damage: [{dice: 1d8+1, type: piercing}]}
  - id: srd5.npc.blood_hawk
    kind: npc
    name: Blood Hawk
    text: "Challenge 0.125. Left to the GM: Keen Sight; Pack Tactics."
    sheet:
      abilities: {strength: 6, dexterity: 14, constitution: 10, intelligence: 3, wisdom: 14, charisma: 5}
      armor_class: 12
      hp: 7
      hit_die: 1d6
      max_hit_dice: 2
      monster: true
      skills: {perception: 4}
      attacks:
        - {name: Beak, bonus: 4, damage: [{dice: 1d4+2, type: piercing}]}
  - id: srd5.npc.jackal
    kind: npc
    name: Jackal
    text: "Challenge 0. Left to the GM: Keen Hearing and Smell; Pack Tactics."
    sheet:
      abilities: {strength: 8, dexterity: 15, constitution: 11, intelligence: 3, wisdom: 12, charisma: 6}
      armor_class: 12
      hp: 3
      hit_die: 1d6
      max_hit_dice: 1
      monster: true
      skills: {perception: 3}
      attacks:
        - {name: Bite, bonus: 1, damage: [{dice: 1d4-1, type: piercing}]}
  - id: srd5.npc.pony
    kind: npc
    name: Pony
    text: "Challenge 0.125."
    sheet:
      abilities: {strength: 15, dexterity: 10, constitution: 13, intelligence: 2, wisdom: 11, charisma: 7}
      armor_class: 10
      hp: 11
      hit_die: 1d8
      max_hit_dice: 2
      monster: true
      attacks:
        - {name: Hooves, bonus: 4, damage: [{dice: 2d4+2, type: bludgeoning}]}
  - id: srd5.npc.constrictor_snake
    kind: npc
    name: Constrictor Snake
    text: "Challenge 0.25. Left to the GM: what Constrict does besides its damage."
    sheet:
      abilities: {strength: 15, dexterity: 14, constitution: 12, intelligence: 1, wisdom: 10, charisma: 3}
      armor_class: 12
      hp: 13
      hit_die: 1d10
      max_hit_dice: 2
      monster: true
      attacks:
        - {name: Bite, bonus: 4, damage: [{dice: 1d6+2, type: piercing}]}
        - {name: Constrict, bonus: 4, damage: [{dice: 1d8+2, type: bludgeoning}]}
  - id: srd5.npc.elk
    kind: npc
    name: Elk
    text: "Challenge 0.25. Left to the GM: Charge."
    sheet:
      abilities: {strength: 16, dexterity: 10, constitution: 12, intelligence: 2, wisdom: 10, charisma: 6}
      armor_class: 10
      hp: 13
      hit_die: 1d10
      max_hit_dice: 2
      monster: true
      attacks:
        - {name: Ram, bonus: 5, damage: [{dice: 1d6+3, type: bludgeoning}]}
        - {name: Hooves, bonus: 5, damage: [{dice: 2d4+3, type: bludgeoning}]}
  - id: srd5.npc.flying_sword
    kind: npc
    name: Flying Sword
    text: "Challenge 0.25. Left to the GM: Antimagic Susceptibility; False Appearance."
    sheet:
      abilities: {strength: 12, dexterity: 15, constitution: 11, intelligence: 1, wisdom: 5, charisma: 1}
      armor_class: 17
      hp: 17
      hit_die: 1d6
      max_hit_dice: 5
      monster: true
      saves: {dexterity: 4}
      condition_immunities: [blinded, charmed, blinded, frightened, paralyzed, petrified, poisoned]
      immunities: [poison, psychic]
      attacks:
        - {name: Longsword, bonus: 3, damage: [{dice: 1d8+1, type: slashing}]}
  - id: srd5.npc.giant_centipede
    kind: npc
    name: Giant Centipede
    text: "Challenge 0.25. Left to the GM: what Bite does besides its damage."
    sheet:
      abilities: {strength: 5, dexterity: 14, constitution: 12, intelligence: 1, wisdom: 7, charisma: 3}
      armor_class: 13
      hp: 4
      hit_die: 1d6
      max_hit_dice: 1
      monster: true
      attacks:
        - {name: Bite, bonus: 4, damage: [{dice: 1d4+2, type: piercing}, {dice: 3d6, type: poison, save: constitution, dc: 11, half: false}]}
  - id: srd5.npc.panther
    kind: npc
    name: Panther
    text: "Challenge 0.25. Left to the GM: Keen Smell; Pounce."
    sheet:
      abilities: {strength: 14, dexterity: 15, constitution: 10, intelligence: 3, wisdom: 14, charisma: 7}
      armor_class: 12
      hp: 13
      hit_die: 1d8
      max_hit_dice: 3
      monster: true
      skills: {perception: 4, stealth: 6}
      attacks:
        - {name: Bite, bonus: 4, damage: [{dice: 1d6+2, type: piercing}]}
        - {name: Claw, bonus: 4, damage: [{dice: 1d4+2, type: slashing}]}
  - id: srd5.npc.black_bear
    kind: npc
    name: Black Bear
    text: "Challenge 0.5. Left to the GM: Keen Smell."
    sheet:
      abilities: {strength: 15, dexterity: 10, constitution: 14, intelligence: 2, wisdom: 12, charisma: 7}
      armor_class: 11
      hp: 19
      hit_die: 1d8
      max_hit_dice: 3
      monster: true
      attacks:
        - {name: Bite, bonus: 3, damage: [{dice: 1d6+2, type: piercing}]}
        - {name: Claws, bonus: 3, damage: [{dice: 2d4+2, type: slashing}]}
      multiattacks:
        - {name: Multiattack, attacks: [Bite, Claws]}
  - id: srd5.npc.gnoll
    kind: npc
    name: Gnoll
    text: "Challenge 0.5. Left to the GM: what Spear does besides its damage; Rampage."
    sheet:
      abilities: {strength: 14, dexterity: 12, constitution: 11, intelligence: 6, wisdom: 10, charisma: 7}
      armor_class: 15
      hp: 22
      hit_die: 1d8
      max_hit_dice: 5
      monster: true
      attacks:
        - {name: Bite, bonus: 4, damage: [{dice: 1d4+2, type: piercing}]}
        - {name: Spear, bonus: 4, damage: [{dice: 1d6+2, type: piercing}]}
        - {name: Spear (two handed), bonus: 4, damage: [{dice: 1d8+2, type: piercing}]}
        - {name: Longbow, bonus: 3, ranged: true, damage: [{dice: 1d8+1, type: piercing}]}
  - id: srd5.npc.ice_mephit
    kind: npc
    name: Ice Mephit
    text: "Challenge 0.5. Left to the GM: Death Burst; False Appearance; Innate Spellcasting."
    sheet:
      abilities: {strength: 7, dexterity: 13, constitution: 10, intelligence: 9, wisdom: 11, charisma: 12}
      armor_class: 11
      hp: 21
      hit_die: 1d6
      max_hit_dice: 6
      monster: true
      skills: {perception: 2, stealth: 3}
      condition_immunities: [poisoned]
      vulnerabilities: [bludgeoning, fire]
      immunities: [cold, poison]
      attacks:
        - {name: Claws, bonus: 3, damage: [{dice: 1d4+1, type: slashing}, {dice: 1d4, type: cold}]}
      powers:
        - {name: Frost Breath, save: dexterity, dc: 10, damage: [{dice: 2d4, type: cold}], recharge: 6}
  - id: srd5.npc.orc
    kind: npc
    name: Orc
    text: "Challenge 0.5. Left to the GM: Aggressive."
    sheet:
      abilities: {strength: 16, dexterity: 12, constitution: 16, intelligence: 7, wisdom: 11, charisma: 10}
      armor_class: 13
      hp: 15
      hit_die: 1d8
      max_hit_dice: 2
      monster: true
      skills: {intimidation: 2}
      attacks:
        - {name: Greataxe, bonus: 5, damage: [{dice: 1d12+3, type: slashing}]}
        - {name: Javelin, bonus: 5, damage: [{dice: 1d6+3, type: piercing}]}
  - id: srd5.npc.warhorse_skeleton
    kind: npc
    name: Warhorse Skeleton
    text: "Challenge 0.5."
    sheet:
      abilities: {strength: 18, dexterity: 12, constitution: 15, intelligence: 2, wisdom: 8, charisma: 5}
      armor_class: 13
      hp: 22
      hit_die: 1d10
      max_hit_dice: 3
      monster: true
      condition_immunities: [exhaustion, poisoned]
      vulnerabilities: [bludgeoning]
      immunities: [poison]
      attacks:
        - {name: Hooves, bonus: 6, damage: [{dice: 2d6+4, type: bludgeoning}]}
  - id: srd5.npc.animated_armor
    kind: npc
    name: Animated Armor
    text: "Challenge 1. Left to the GM: Antimagic Susceptibility; False Appearance."
    sheet:
      abilities: {strength: 14, dexterity: 11, constitution: 13, intelligence: 1, wisdom: 3, charisma: 1}
      armor_class: 18
      hp: 33
      hit_die: 1d8
      max_hit_dice: 6
      monster: true
      condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
      immunities: [poison, psychic]
      attacks:
        - {name: Slam, bonus: 4, damage: [{dice: 1d6+2, type: bludgeoning}]}
      multiattacks:
        - {name: Multiattack, attacks: [Slam, Slam]}
  - id: srd5.npc.brass_dragon_wyrmling
    kind: npc
    name: Brass Dragon Wyrmling
    text: "Challenge 1. Left to the GM: Sleep Breath."
    sheet:
      abilities: {strength: 15, dexterity: 10, constitution: 13, intelligence: 10, wisdom: 11, charisma: 13}
      armor_class: 16
      hp: 16
      hit_die: 1d8
      max_hit_dice: 3
      monster: true
      saves: {dexterity: 2, constitution: 3, wisdom: 2, charisma: 3}
      skills: {perception: 4, stealth: 2}
      immunities: [fire]
      attacks:
        - {name: Bite, bonus: 4, damage: [{dice: 1d10+2, type: piercing}]}
      powers:
        - {name: Fire Breath, save: dexterity, dc: 11, damage: [{dice: 4d6, type: fire}], recharge: 5}
  - id: srd5.npc.dire_wolf
    kind: npc
    name: Dire Wolf
    text: "Challenge 1. Left to the GM: what Bite does besides its damage; Keen Hearing and Smell; Pack Tactics."
    sheet:
      abilities: {strength: 17, dexterity: 15, constitution: 15, intelligence: 3, wisdom: 12, charisma: 7}
      armor_class: 14
      hp: 37
      hit_die: 1d10
      max_hit_dice: 5
      monster: true
      skills: {perception: 3, stealth: 4}
      attacks:
        - {name: Bite, bonus: 5, damage: [{dice: 2d6+3, type: piercing}]}
  - id: srd5.npc.hippogriff
    kind: npc
    name: Hippogriff
    text: "Challenge 1. Left to the GM: Keen Sight."
    sheet:
      abilities: {strength: 17, dexterity: 13, constitution: 13, intelligence: 2, wisdom: 12, charisma: 8}
      armor_class: 11
      hp: 19
      hit_die: 1d10
      max_hit_dice: 3
      monster: true
      skills: {perception: 5}
      attacks:
        - {name: Beak, bonus: 5, damage: [{dice: 1d10+3, type: piercing}]}
        - {name: Claws, bonus: 5, damage: [{dice: 2d6+3, type: slashing}]}
      multiattacks:
        - {name: Multiattack, attacks: [Beak, Claws]}
  - id: srd5.npc.tiger
    kind: npc
    name: Tiger
    text: "Challenge 1. Left to the GM: Keen Smell; Pounce."
    sheet:
      abilities: {strength: 17, dexterity: 15, constitution: 14, intelligence: 3, wisdom: 12, charisma: 8}
      armor_class: 12
      hp: 37
      hit_die: 1d10
      max_hit_dice: 5
      monster: true
      skills: {perception: 3, stealth: 6}
      attacks:
        - {name: Bite, bonus: 5, damage: [{dice: 1d10+3, type: piercing}]}
        - {name: Claw, bonus: 5, damage: [{dice: 1d8+3, type: slashing}]}
  - id: srd5.npc.grick
    kind: npc
    name: Grick
    text: "Challenge 2. Left to the GM: Stone Camouflage."
    sheet:
      abilities: {strength: 14, dexterity: 14, constitution: 11, intelligence: 3, wisdom: 14, charisma: 5}
      armor_class: 14
      hp: 27
      hit_die: 1d8
      max_hit_dice: 6
      monster: true
      nonmagical_resistances: [bludgeoning, piercing, slashing]
      attacks:
        - {name: Tentacles, bonus: 4, damage: [{dice: 2d6+2, type: slashing}]}
        - {name: Beak, bonus: 4, damage: [{dice: 1d6+2, type: piercing}]}
      multiattacks:
        - {name: Multiattack, attacks: [Tentacles, Beak]}
  - id: srd5.npc.rhinoceros
    kind: npc
    name: Rhinoceros
    text: "Challenge 2. Left to the GM: Charge."
    sheet:
      abilities: {strength: 21, dexterity: 8, constitution: 15, intelligence: 2, wisdom: 12, charisma: 6}
      armor_class: 11
      hp: 45
      hit_die: 1d10
      max_hit_dice: 6
      monster: true
      attacks:
        - {name: Gore, bonus: 7, damage: [{dice: 2d8+5, type: bludgeoning}]}
  - id: srd5.npc.giant_scorpion
    kind: npc
    name: Giant Scorpion
    text: "Challenge 3. Left to the GM: what Claw does besides its damage; what Sting does besides its damage."
    sheet:
      abilities: {strength: 15, dexterity: 13, constitution: 15, intelligence: 1, wisdom: 9, charisma: 3}
      armor_class: 15
      hp: 52
      hit_die: 1d10
      max_hit_dice: 7
      monster: true
      attacks:
        - {name: Claw, bonus: 4, damage: [{dice: 1d8+2, type: bludgeoning}]}
        - {name: Sting, bonus: 4, damage: [{dice: 1d10+2, type: piercing}, {dice: 4d10, type: poison, save: constitution, dc: 12}]}
      multiattacks:
        - {name: Multiattack, attacks: [Claw, Claw, Sting]}
  - id: srd5.npc.werewolf_hybrid
    kind: npc
    name: Werewolf, Hybrid Form
    text: "Challenge 3. Left to the GM: what Bite does besides its damage; Shapechanger; Keen Hearing and Smell."
    sheet:
      abilities: {strength: 15, dexterity: 13, constitution: 14, intelligence: 10, wisdom: 11, charisma: 10}
      armor_class: 12
      hp: 58
      hit_die: 1d8
      max_hit_dice: 9
      monster: true
      skills: {perception: 4}
      nonmagical_immunities: [bludgeoning, piercing, slashing]
      bypassed_by: silvered
      attacks:
        - {name: Bite, bonus: 4, damage: [{dice: 1d8+2, type: piercing}]}
        - {name: Claws, bonus: 4, damage: [{dice: 2d4+2, type: slashing}]}
      multiattacks:
        - {name: Multiattack, attacks: [Bite, Claws]}
  - id: srd5.npc.bulette
    kind: npc
    name: Bulette
    text: "Challenge 5. Left to the GM: Deadly Leap; Standing Leap."
    sheet:
      abilities: {strength: 19, dexterity: 11, constitution: 21, intelligence: 2, wisdom: 10, charisma: 5}
      armor_class: 17
      hp: 94
      hit_die: 1d10
      max_hit_dice: 9
      monster: true
      skills: {perception: 6}
      attacks:
        - {name: Bite, bonus: 7, damage: [{dice: 4d12+4, type: piercing}]}
  - id: srd5.npc.troll
    kind: npc
    name: Troll
    text: "Challenge 5. Left to the GM: Keen Smell; Regeneration."
    sheet:
      abilities: {strength: 18, dexterity: 13, constitution: 20, intelligence: 7, wisdom: 9, charisma: 7}
      armor_class: 15
      hp: 84
      hit_die: 1d10
      max_hit_dice: 8
      monster: true
      skills: {perception: 2}
      attacks:
        - {name: Bite, bonus: 7, damage: [{dice: 1d6+4, type: piercing}]}
        - {name: Claw, bonus: 7, damage: [{dice: 2d6+4, type: slashing}]}
      multiattacks:
        - {name: Multiattack, attacks: [Bite, Claw, Claw]}
  - id: srd5.npc.young_white_dragon
    kind: npc
    name: Young White Dragon
    text: "Challenge 6. Left to the GM: Ice Walk."
    sheet:
      abilities: {strength: 18, dexterity: 10, constitution: 18, intelligence: 6, wisdom: 11, charisma: 12}
      armor_class: 17
      hp: 133
      hit_die: 1d10
      max_hit_dice: 14
      monster: true
      saves: {dexterity: 3, constitution: 7, wisdom: 3, charisma: 4}
      skills: {perception: 6, stealth: 3}
      immunities: [cold]
      attacks:
        - {name: Bite, bonus: 7, damage: [{dice: 2d10+4, type: piercing}, {dice: 1d8, type: cold}]}
        - {name: Claw, bonus: 7, damage: [{dice: 2d6+4, type: slashing}]}
      powers:
        - {name: Cold Breath, save: constitution, dc: 15, damage: [{dice: 10d8, type: cold}], recharge: 5}
      multiattacks:
        - {name: Multiattack, attacks: [Bite, Claw, Claw]}
  - id: srd5.npc.giant_ape
    kind: npc
    name: Giant Ape
    text: "Challenge 7."
    sheet:
      abilities: {strength: 23, dexterity: 14, constitution: 18, intelligence: 7, wisdom: 12, charisma: 7}
      armor_class: 12
      hp: 157
      hit_die: 1d12
      max_hit_dice: 15
      monster: true
      skills: {athletics: 9, perception: 4}
      attacks:
        - {name: Fist, bonus: 9, damage: [{dice: 3d10+6, type: bludgeoning}]}
        - {name: Rock, bonus: 9, ranged: true, damage: [{dice: 7d6+6, type: bludgeoning}]}
      multiattacks:
        - {name: Multiattack, attacks: [Fist, Fist]}
  - id: srd5.npc.assassin
    kind: npc
    name: Assassin
    text: "Challenge 8. Left to the GM: what Shortsword does besides its damage; what Light Crossbow does besides its damage; Assassinate; Evasion; Sneak Attack (1/Turn)."
    sheet:
      abilities: {strength: 11, dexterity: 16, constitution: 14, intelligence: 13, wisdom: 11, charisma: 10}
      armor_class: 15
      hp: 78
      hit_die: 1d8
      max_hit_dice: 12
      monster: true
      saves: {dexterity: 6, intelligence: 4}
      skills: {acrobatics: 6, deception: 3, perception: 3, stealth: 9}
      resistances: [poison]
      attacks:
        - {name: Shortsword, bonus: 6, damage: [{dice: 1d6+3, type: piercing}, {dice: 7d6, type: poison, save: constitution, dc: 15}]}
        - {name: Light Crossbow, bonus: 6, ranged: true, damage: [{dice: 1d8+3, type: piercing}, {dice: 7d6, type: poison, save: constitution, dc: 15}]}
      multiattacks:
        - {name: Multiattack, attacks: [Shortsword, Shortsword]}
  - id: srd5.npc.young_blue_dragon
    kind: npc
    name: Young Blue Dragon
    text: "Challenge 9."
    sheet:
      abilities: {strength: 21, dexterity: 10, constitution: 19, intelligence: 14, wisdom: 13, charisma: 17}
      armor_class: 18
      hp: 152
      hit_die: 1d10
      max_hit_dice: 16
      monster: true
      saves: {dexterity: 4, constitution: 8, wisdom: 5, charisma: 7}
      skills: {perception: 9, stealth: 4}
      immunities: [lightning]
      attacks:
        - {name: Bite, bonus: 9, damage: [{dice: 2d10+5, type: piercing}, {dice: 1d10, type: lightning}]}
        - {name: Claw, bonus: 9, damage: [{dice: 2d6+5, type: slashing}]}
      powers:
        - {name: Lightning Breath, save: dexterity, dc: 16, damage: [{dice: 10d10, type: lightning}], recharge: 5}
      multiattacks:
        - {name: Multiattack, attacks: [Bite, Claw, Claw]}
  - id: srd5.npc.adult_green_dragon
    kind: npc
    name: Adult Green Dragon
    text: "Challenge 15. Left to the GM: Frightful Presence; Frightful Presence in its multiattack; Amphibious; Legendary Resistance; legendary actions."
    sheet:
      abilities: {strength: 23, dexterity: 12, constitution: 21, intelligence: 18, wisdom: 15, charisma: 17}
      armor_class: 19
      hp: 207
      hit_die: 1d12
      max_hit_dice: 18
      monster: true
      saves: {dexterity: 6, constitution: 10, wisdom: 7, charisma: 8}
      skills: {deception: 8, insight: 7, perception: 12, persuasion: 8, stealth: 6}
      condition_immunities: [poisoned]
      immunities: [poison]
      attacks:
        - {name: Bite, bonus: 11, damage: [{dice: 2d10+6, type: piercing}, {dice: 2d6, type: poison}]}
        - {name: Claw, bonus: 11, damage: [{dice: 2d6+6, type: slashing}]}
        - {name: Tail, bonus: 11, damage: [{dice: 2d8+6, type: bludgeoning}]}
      powers:
        - {name: Poison Breath, save: constitution, dc: 18, damage: [{dice: 16d6, type: poison}], recharge: 5}
      multiattacks:
        - {name: Multiattack, attacks: [Bite, Claw, Claw]}
