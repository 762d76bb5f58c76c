rules:
  # The base game's four warriors have no class, so these take their place.
  - op: replace
    id: quest.npc.barbarian
    kind: npc
    name: Barbarian
    text: A human fighter who hits hard.
    playable: true
    sheet:
      race: human
      class: fighter
      stats: {strength: 4, wounds: 12}
      skills: [killing_blow]
      weapon: battleaxe
      armor: [furs]
      supplies: {bandage: 2}
  - op: replace
    id: quest.npc.dwarf
    kind: npc
    name: Dwarf
    text: A dwarf fighter behind a shield.
    playable: true
    sheet:
      race: dwarf
      class: fighter
      stats: {strength: 4, wounds: 13}
      skills: [shield_wall]
      weapon: axe
      armor: [chainmail, shield]
      supplies: {provision: 3}
  - op: replace
    id: quest.npc.elf
    kind: npc
    name: Elf
    text: An elf ranger with a longbow and a knowledge of herbs.
    playable: true
    sheet:
      race: elf
      class: ranger
      stats: {wounds: 10}
      feats: [forest_walker]
      skills: [herblore]
      weapon: longbow
      stowed: [{weapon: sword}]
      armor: [leather]
  - op: replace
    id: quest.npc.wizard
    kind: npc
    name: Wizard
    text: A human Colour Wizard of the Lore of Fire.
    playable: true
    sheet:
      race: human
      class: academic
      career: colour_wizard:fire
      stats: {wounds: 12}
      feats: [arcane_sight]
      flaws: [no_armour]
      weapon: staff
      supplies: {bandage: 2}
      spells:
        - {name: Ember Dart, book: lore_of_fire}
        - {name: Cinder Fan, book: lore_of_fire}
        - {name: Stoke the Blood, book: lore_of_fire}
        - {name: Close the Cut, book: common_magic}
        - {name: Steady Hand, book: common_magic}
  - id: quest.npc.cutpurse
    kind: npc
    name: Cutpurse
    text: A halfling rogue who strikes from behind.
    playable: true
    sheet:
      race: halfling
      class: rogue
      stats: {weapon_skill: 3, strength: 3}
      skills: [backstab, dodge]
      weapon: sword
      stowed: [{weapon: short_bow}]
      armor: [leather]
      supplies: {provision: 4}
  - id: quest.npc.ogre_porter
    kind: npc
    name: Ogre Porter
    text: An ogre fighter who wrestles.
    playable: true
    sheet:
      race: ogre
      class: fighter
      flaws: [dim]
      skills: [grapple]
      weapon: warhammer
      armor: [furs]
      supplies: {provision: 6}
  - id: quest.npc.high_mage
    kind: npc
    name: High Mage
    text: An elf academic of High Magic.
    playable: true
    sheet:
      race: elf
      class: academic
      career: high_mage
      feats: [arcane_sight]
      flaws: ["armour_restriction:1"]
      weapon: sword
      armor: [leather]
      spells:
        - {name: Hailstone, book: lore_of_heavens}
        - {name: Rootbind, book: lore_of_life}
  - id: quest.npc.hedge_wizard
    kind: npc
    name: Hedge Wizard
    text: An outlawed human ranger with a few homely spells.
    playable: true
    sheet:
      race: human
      class: ranger
      career: hedge_wizard
      stats: {willpower: 4}
      feats: [arcane_sight, disguise_master]
      flaws: [no_armour]
      weapon: spear
      stowed: [{weapon: short_bow}]
      spells:
        - {name: Nettle Curse, book: hedge_magic}
        - {name: Cobweb Poultice, book: hedge_magic}
        - {name: Stinging Mote, book: common_magic}
        - {name: Spark in the Eye, book: minor_magic}
  - id: quest.npc.priest_of_sigmar
    kind: npc
    name: Priest of Sigmar
    text: A human academic with a hammer and a holy book.
    playable: true
    sheet:
      race: human
      class: academic
      career: priest_of_sigmar
      stats: {wounds: 11}
      weapon: warhammer
      armor: [leather]
      supplies: {bandage: 2}
  - id: quest.npc.priestess_of_shallya
    kind: npc
    name: Priestess of Shallya
    text: A human academic who heals.
    playable: true
    sheet:
      race: human
      class: academic
      career: priestess_of_shallya
      stats: {wounds: 11}
      weapon: staff
      supplies: {bandage: 6}
  - id: quest.npc.wardancer
    kind: npc
    name: Wardancer
    text: An elf fighter with two swords.
    playable: true
    sheet:
      race: elf
      class: fighter
      career: wardancer
      weapon: sword
      off_hand_weapon: sword
      supplies: {bandage: 2}
  - id: quest.npc.knight
    kind: npc
    name: Knight
    text: A human fighter in mail.
    playable: true
    sheet:
      race: human
      class: fighter
      career: knight
      stats: {strength: 4, wounds: 11}
      weapon: sword
      armor: [chainmail, shield]
      supplies: {bandage: 1}
  - id: quest.npc.slayer
    kind: npc
    name: Slayer
    text: A dwarf fighter in search of a great death.
    playable: true
    sheet:
      race: dwarf
      class: fighter
      career: slayer
      weapon: battleaxe
      supplies: {provision: 4}
  - id: quest.npc.bard
    kind: npc
    name: Bard
    text: A human rogue with two songs.
    playable: true
    sheet:
      race: human
      class: rogue
      career: bard
      stats: {weapon_skill: 4}
      feats: [good_singing_voice]
      weapon: sword
      armor: [leather]
      supplies: {bandage: 1}
      spells:
        - {name: Marching Air, book: spell_songs}
        - {name: Shivering Note, book: spell_songs}
