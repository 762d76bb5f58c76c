# Like the published creatures, each has scores that add up to 30 and its level.
rules:
  - id: modos.npc.ditch_rat
    kind: npc
    name: Ditch rat
    text: Level 1. As big as a terrier, and its bite festers.
    sheet:
      npc: true
      level: 1
      attributes: {physical: 6, mental: 13, metaphysical: 12}
      skills: {unarmed: 1}
      weapons: [filthy_teeth]

  - id: modos.npc.footpad
    kind: npc
    name: Footpad
    text: Level 1. Wants your purse more than a fight.
    sheet:
      npc: true
      level: 1
      attributes: {physical: 11, mental: 10, metaphysical: 10}
      skills: {armed: 1}
      weapons: [cudgel]
      coins: 8

  - id: modos.npc.reed_adder
    kind: npc
    name: Reed adder
    text: Level 1. Strikes from the bank, with poison.
    sheet:
      npc: true
      level: 1
      attributes: {physical: 7, mental: 13, metaphysical: 11}
      skills: {unarmed: 1}
      weapons: [venom_fangs]
      poison_resistance: 3

  - id: modos.npc.poacher
    kind: npc
    name: Poacher
    text: Level 2. Shoots from cover.
    sheet:
      npc: true
      level: 2
      attributes: {physical: 12, mental: 12, metaphysical: 8}
      skills: {armed: 2, detect: 1, movement: 1}
      weapons: [shortbow]
      stowed: [{weapon: knife}]
      armor: boiled_leather
      items: [{name: Rations, count: 2}]
      coins: 10

  - id: modos.npc.ridge_wolf
    kind: npc
    name: Ridge wolf
    text: Level 2. Quick, and seldom alone.
    sheet:
      npc: true
      level: 2
      attributes: {physical: 13, mental: 11, metaphysical: 8}
      skills: {unarmed: 2, detect: 1, movement: 1}
      weapons: [fangs]

  - id: modos.npc.puffcap
    kind: npc
    name: Puffcap
    text: Level 2. A walking fungus whose spores cloud the eyes.
    sheet:
      npc: true
      level: 2
      attributes: {physical: 9, mental: 10, metaphysical: 13}
      skills: {unarmed: 2}
      perks: [tough]
      weapons: [spore_puff]
      poison_resistance: 5

  - id: modos.npc.tomb_robber
    kind: npc
    name: Tomb robber
    text: Level 2. Will not drop the pewter, even to fight.
    sheet:
      npc: true
      level: 2
      attributes: {physical: 12, mental: 11, metaphysical: 9}
      skills: {armed: 2, parry: 1}
      perks: [tough, tough]
      weapons: [hatchet]
      items: [{name: Sack of pewter, count: 3}, {name: Lantern}]
      coins: 15

  - id: modos.npc.thicket_boar
    kind: npc
    name: Thicket boar
    text: Level 3. Its charge knocks a fighter off balance.
    sheet:
      npc: true
      level: 3
      attributes: {physical: 15, mental: 9, metaphysical: 9}
      skills: {unarmed: 2, movement: 1}
      perks: [tough]
      weapons: [tusks]
      natural_armor: {name: Bristles, die: d4}

  - id: modos.npc.hedge_witch
    kind: npc
    name: Hedge witch
    text: Level 3. Curses first, and mends herself after.
    sheet:
      npc: true
      level: 3
      attributes: {physical: 9, mental: 10, metaphysical: 14}
      skills: {magic: 3, willpower: 2, parry: 1}
      perks: [mana, mana, tough]
      powers: [rime_dart, nettle_cloud, wasting_word, close_wound]
      weapons: [magic_staff]
      items: [{name: Antidote}]
      coins: 25

  - id: modos.npc.lantern_wasp
    kind: npc
    name: Lantern wasp
    text: Level 3. Its sting locks the limbs.
    sheet:
      npc: true
      level: 3
      attributes: {physical: 12, mental: 12, metaphysical: 9}
      skills: {unarmed: 3, parry: 2}
      weapons: [numbing_sting]
      natural_armor: {name: Chitin, die: d4}

  - id: modos.npc.toll_sergeant
    kind: npc
    name: Toll sergeant
    text: Level 4. A deserter who kept the mail.
    sheet:
      npc: true
      level: 4
      attributes: {physical: 15, mental: 10, metaphysical: 9}
      skills: {armed: 3, parry: 2, persuade: 1}
      perks: [tough, tough]
      weapons: [sword]
      armor: mail
      helmet: iron_cap
      shield: small_shield
      items: [{name: Healing draught}]
      coins: 40

  - id: modos.npc.barrow_walker
    kind: npc
    name: Barrow walker
    text: Level 4. A corpse that has not lain still, and carries the cough.
    sheet:
      npc: true
      level: 4
      attributes: {physical: 15, mental: 7, metaphysical: 12}
      skills: {unarmed: 3, parry: 1}
      perks: [tough, tough]
      weapons: [grave_nails]
      poison_resistance: 10

  - id: modos.npc.storm_mote
    kind: npc
    name: Storm mote
    text: Level 4. A knot of lightning, which armor does not stop.
    sheet:
      npc: true
      level: 4
      attributes: {physical: 10, mental: 10, metaphysical: 14}
      skills: {unarmed: 4, parry: 3, magic: 2}
      perks: [mana, tough]
      powers: [storm_needle]
      weapons: [static_lash]
      magic_resistance: 1
      poison_resistance: 10

  - id: modos.npc.night_knife
    kind: npc
    name: Night knife
    text: Level 5. A hired killer with a poisoned blade.
    sheet:
      npc: true
      level: 5
      attributes: {physical: 14, mental: 13, metaphysical: 8}
      skills: {armed: 4, parry: 3, movement: 3}
      perks: [backstabber, "weapon_training:grooved_dagger", tough, tough]
      weapons: [grooved_dagger]
      armor: boiled_leather
      helmet: leather_cap
      items: [{name: Antidote}]
      coins: 60

  - id: modos.npc.moss_troll
    kind: npc
    name: Moss troll
    text: Level 5. Heals a point of Health every round until it falls.
    sheet:
      npc: true
      level: 5
      attributes: {physical: 18, mental: 8, metaphysical: 9}
      skills: {unarmed: 3, parry: 1}
      perks: [tough, tough, tough]
      weapons: [rending_claws]
      natural_armor: {name: Hide, die: d4}
      regeneration: {physical: 3}

  - id: modos.npc.quarry_ogre
    kind: npc
    name: Quarry ogre
    text: Level 6. Swings a maul meant for splitting stone.
    sheet:
      npc: true
      level: 6
      attributes: {physical: 20, mental: 8, metaphysical: 8}
      skills: {armed: 3, parry: 2}
      perks: ["weapon_training:maul", "bonus_action:armed", tough, tough, tough, tough]
      weapons: [maul]
      natural_armor: {name: Hide, die: d4}
      coins: 50

  - id: modos.npc.rime_shade
    kind: npc
    name: Rime shade
    text: Level 6. The cold of a winter death, and hard to hurt with magic.
    sheet:
      npc: true
      level: 6
      attributes: {physical: 12, mental: 9, metaphysical: 15}
      skills: {unarmed: 5, parry: 4, magic: 3, willpower: 3}
      perks: [mana, tough, tough, tough]
      powers: [dread_whisper, spirit_leech]
      weapons: [chill_touch]
      magic_resistance: 2
      poison_resistance: 10

  - id: modos.npc.slate_basilisk
    kind: npc
    name: Slate basilisk
    text: Level 7. Holds its prey with a look, and then bites.
    sheet:
      npc: true
      level: 7
      attributes: {physical: 17, mental: 7, metaphysical: 13}
      skills: {unarmed: 4, parry: 2, magic: 3}
      perks: [mana, "weapon_training:fangs", "armor_training:scales", tough, tough, tough, tough]
      powers: [stone_stare]
      weapons: [fangs]
      natural_armor: {name: Scales, die: d8}
      poison_resistance: 3

  - id: modos.npc.tower_warlock
    kind: npc
    name: Tower warlock
    text: Level 7. Fights from afar, behind wards.
    sheet:
      npc: true
      level: 7
      attributes: {physical: 10, mental: 11, metaphysical: 16}
      skills: {magic: 7, parry: 3, willpower: 4, concentration: 3}
      perks: [mystic_ward, "bonus_action:magic", mana, mana, mana, mana, tough, tough, tough]
      powers: [fire_1, sky_spear, stillness, leaden_limbs, armor_1, spell_screen]
      weapons: [magic_staff]
      items: [{name: Moonwater}, {name: Warding charm}]
      coins: 120

  - id: modos.npc.crag_wyvern
    kind: npc
    name: Crag wyvern
    text: Level 8. Its tail carries a long poison.
    sheet:
      npc: true
      level: 8
      attributes: {physical: 20, mental: 10, metaphysical: 8}
      skills: {unarmed: 5, parry: 3, detect: 3}
      perks: ["bonus_action:unarmed", "armor_training:scales", tough, tough, tough, tough, tough, tough, tough]
      weapons: [barbed_tail, rending_claws]
      natural_armor: {name: Scales, die: d6}
      poison_resistance: 5

  - id: modos.npc.oathless_knight
    kind: npc
    name: Oathless knight
    text: Level 8. In plate, with a burning sword.
    sheet:
      npc: true
      level: 8
      attributes: {physical: 18, mental: 10, metaphysical: 10}
      skills: {armed: 6, parry: 4, willpower: 3}
      perks: ["armor_training:plate", "bonus_action:armed", "weapon_training:ember_blade", tough, tough, endurance, endurance, tough, tough, tough, tough]
      weapons: [ember_blade]
      armor: plate
      helmet: plate_helm
      shield: small_shield
      coins: 150

  - id: modos.npc.kiln_golem
    kind: npc
    name: Kiln golem
    text: Level 9. Fired clay, which neither poison nor spells much trouble.
    sheet:
      npc: true
      level: 9
      attributes: {physical: 24, mental: 6, metaphysical: 9}
      skills: {unarmed: 4, parry: 1}
      perks: ["bonus_action:unarmed", "armor_training:fired_clay", tough, tough, tough, tough, tough, tough, tough, tough, tough]
      weapons: [crushing_fist]
      natural_armor: {name: Fired clay, die: d10}
      magic_resistance: 3
      poison_resistance: 100

  - id: modos.npc.cinder_drake
    kind: npc
    name: Cinder drake
    text: Level 10. Breathes fire over a whole party.
    sheet:
      npc: true
      level: 10
      attributes: {physical: 19, mental: 8, metaphysical: 13}
      skills: {unarmed: 7, parry: 4, magic: 6, detect: 4}
      perks: ["weapon_training:great_jaws", "bonus_action:unarmed", "bonus_action:parry", "armor_training:scales", mystic_ward, mana, mana, tough, tough, tough, tough, tough, tough, tough, tough]
      powers: [furnace_breath]
      weapons: [great_jaws]
      natural_armor: {name: Scales, die: d10, penalty: 0}
      magic_resistance: 2
      coins: 500
