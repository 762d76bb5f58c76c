rules:
  - id: wrm.npc.human_wanderer
    kind: npc
    name: Human wanderer
    text: A swordhand who has picked up a little magic.
    playable: true
    sheet:
      race: human
      attributes: {warrior: 4, rogue: 3, mage: 3}
      skills: [swords, riding, thaumaturgy]
      talents: [massive_attack]
      spells: [frostburn, healing_hand]
      armor: leather
      weapons: [sword, dagger]
      gear: {rations: 3, rope: 1}

  - id: wrm.npc.elf_mage
    kind: npc
    name: Elf mage
    text: Frail, and sure with a spell.
    playable: true
    sheet:
      race: elf
      attributes: {warrior: 1, rogue: 3, mage: 6}
      skills: [thaumaturgy, lore, daggers]
      talents: [channeller]
      spells: [frostburn, healing_hand, lightning_bolt, magic_armor]
      weapons: [dagger]
      gear: {rations: 3, leather_spellbook: 1}

  - id: wrm.npc.dwarf_shieldbearer
    kind: npc
    name: Dwarf shieldbearer
    text: Stands in front, in mail.
    playable: true
    sheet:
      race: dwarf
      attributes: {warrior: 6, rogue: 3, mage: 1}
      skills: [axes, blunt, athletics]
      talents: [tough_as_nails, "craftsman:smith"]
      armor: chain_mail
      shield: small_shield
      weapons: [axe]
      gear: {rations: 3, pickaxe: 1}

  - id: wrm.npc.halfling_scout
    kind: npc
    name: Halfling scout
    text: An archer who feeds the party and opens its locks.
    playable: true
    sheet:
      race: halfling
      attributes: {warrior: 2, rogue: 6, mage: 2}
      skills: [bows, thievery, awareness]
      talents: [precise_shot]
      armor: leather
      weapons: [bow, dagger]
      gear: {arrows: 20, lockpick: 1}

  - id: wrm.npc.lizardman_spear
    kind: npc
    name: Lizardman spear
    text: Needs no armor but scales.
    playable: true
    sheet:
      race: lizardman
      attributes: {warrior: 5, rogue: 4, mage: 1}
      skills: [polearms, athletics, thrown]
      talents: [sixth_sense]
      weapons: [spear, dagger]
      gear: {rations: 3}

  - id: wrm.npc.goblin_tinker
    kind: npc
    name: Goblin tinker
    text: Lucky, and handy with a crossbow and a flask.
    playable: true
    sheet:
      race: goblin
      attributes: {warrior: 2, rogue: 5, mage: 3}
      skills: [bows, alchemy, thievery]
      talents: [precise_shot]
      spells: [frostburn]
      armor: padded_cloth
      weapons: [crossbow, dagger]
      gear: {bolts: 20, lockpick: 1}

  - id: wrm.npc.orc_reaver
    kind: npc
    name: Orc reaver
    text: Rages, and swings a great axe.
    playable: true
    sheet:
      race: orc
      attributes: {warrior: 6, rogue: 3, mage: 1}
      skills: [axes, athletics, unarmed]
      talents: [massive_attack]
      armor: scale
      weapons: [two_handed_axe, dagger]
      gear: {rations: 3}
