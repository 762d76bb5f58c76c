# The gear, powers and coins of each come to a new character's 150.
rules:
  - id: modos.npc.shield_warden
    kind: npc
    name: Shield warden
    text: Stands in front, in mail.
    playable: true
    sheet:
      attributes: {physical: 15, mental: 9, metaphysical: 8}
      goals: [Win back the family holding]
      flaws: [Never gives ground]
      skills: {armed: 2, parry: 2}
      perks: [northerner, tough, "weapon_training:sword", tough]
      weapons: [sword]
      armor: mail
      helmet: mail_coif
      shield: small_shield
      items: [{name: Healing draught}, {name: Rations, count: 2}]
      coins: 18

  - id: modos.npc.fen_archer
    kind: npc
    name: Fen archer
    text: A scout with a longbow, whom poison hardly troubles.
    playable: true
    sheet:
      attributes: {physical: 14, mental: 11, metaphysical: 7}
      goals: [Map the drowned road]
      flaws: [Trusts no town]
      skills: {armed: 2, parry: 1, detect: 1}
      perks: [wood_elf, tough, "weapon_training:bow", endurance]
      weapons: [longbow]
      stowed: [{weapon: hatchet}]
      armor: boiled_leather
      helmet: iron_cap
      items: [{name: Healing draught}, {name: Antidote}, {name: Rope}]
      coins: 44

  - id: modos.npc.storm_scholar
    kind: npc
    name: Storm scholar
    text: Frail, with three ways to hurt and one to ward.
    playable: true
    sheet:
      attributes: {physical: 9, mental: 8, metaphysical: 15}
      goals: [Find the source of the storms]
      flaws: [Must know what is behind the door]
      skills: {magic: 2, parry: 1, scientist: 1}
      perks: [high_elf, mana, mystic_ward, tough]
      powers: [fire_1, storm_needle, shove_of_air, armor_1]
      weapons: [magic_staff]
      items: [{name: Moonwater}, {name: Lantern}]
      coins: 12

  - id: modos.npc.wayside_healer
    kind: npc
    name: Wayside healer
    text: Mends wounds and poison, and can hold a line.
    playable: true
    sheet:
      attributes: {physical: 12, mental: 7, metaphysical: 13}
      goals: [Reopen the hospice]
      flaws: [Turns nobody away]
      skills: {magic: 2, armed: 1, parry: 1}
      perks: [spellborn, mana, mystic_ward, tough]
      powers: [close_wound, draw_venom, sure_guard]
      weapons: [warhammer]
      armor: boiled_leather
      helmet: leather_cap
      shield: small_shield
      items: [{name: Fever cordial}]
      coins: 3
