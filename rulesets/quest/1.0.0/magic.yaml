rules:
  - id: quest.casting.colour
    kind: casting
    name: Colour magic
    text: A d6 plus points must beat the difficulty. At least one is spent, from the turn's power die or from store.
    assumed:
      - The die is rolled first, and the turn's points go before stored ones. A spell that cannot be paid for costs 1.
      - The store is 1d6 a battle level, rolled each adventure. The turn's points do not carry over.
    method: roll_and_pay
    stored_dice_per_level: 1
    least_power: 1
    arcane: true
  - id: quest.casting.high
    kind: casting
    name: High magic
    text: A d6 plus the power die must beat the difficulty. Nothing is stored.
    assumed: ["One spell a turn, unless the caller gives the number for the mage's level."]
    method: roll
    spells_per_turn: 1
    arcane: true
  - id: quest.casting.hedge
    kind: casting
    name: Hedge magic
    text: Each turn gives the power die plus the battle level in points. A spell costs its difficulty, with no roll.
    assumed: [Points do not carry over.]
    method: pay
    power_per_level: 1
    arcane: true
  - id: quest.casting.priest
    kind: casting
    name: Prayer
    text: A d6 plus the power die must beat the difficulty. Magic Resistance does not apply.
    assumed: ["One prayer a turn, unless the caller says otherwise."]
    method: roll
    spells_per_turn: 1
  - id: quest.casting.bard
    kind: casting
    name: Song
    text: A d6 plus the power die must beat the difficulty. One song is kept up at a time, and the bard can only move.
    assumed: ["One attempt a turn, which ends any earlier song. Magic Resistance does not apply."]
    method: roll
    spells_per_turn: 1
    sustained_as: singing

  - id: quest.book.lore_of_fire
    kind: book
    name: Lore of Fire
    text: The first book of the Bright college, open to High Mages too.
    lore: fire
  - id: quest.book.lore_of_metal
    kind: book
    name: Lore of Metal
    text: The first book of the Gold college, open to High Mages too.
    lore: metal
  - id: quest.book.lore_of_beasts
    kind: book
    name: Lore of Beasts
    text: The first book of the Amber college, open to High Mages too.
    lore: beasts
  - id: quest.book.lore_of_light
    kind: book
    name: Lore of Light
    text: The first book of the Light college, open to High Mages too.
    lore: light
  - id: quest.book.lore_of_heavens
    kind: book
    name: Lore of Heavens
    text: The first book of the Celestial college, open to High Mages too.
    lore: heavens
  - id: quest.book.lore_of_shadow
    kind: book
    name: Lore of Shadow
    text: The first book of the Shadow college, open to High Mages too.
    lore: shadow
  - id: quest.book.lore_of_life
    kind: book
    name: Lore of Life
    text: The first book of the Jade college, open to High Mages too.
    lore: life
  - id: quest.book.lore_of_death
    kind: book
    name: Lore of Death
    text: The first book of the Amethyst college, open to High Mages too.
    lore: death
  - id: quest.book.bright_magic
    kind: book
    name: Bright Magic
    text: The advanced book of the Bright college, for its own wizards at high level.
    lore: fire
  - id: quest.book.gold_magic
    kind: book
    name: Gold Magic
    text: The advanced book of the Gold college, for its own wizards at high level.
    lore: metal
  - id: quest.book.amber_magic
    kind: book
    name: Amber Magic
    text: The advanced book of the Amber college, for its own wizards at high level.
    lore: beasts
  - id: quest.book.light_magic
    kind: book
    name: Light Magic
    text: The advanced book of the Light college, for its own wizards at high level.
    lore: light
  - id: quest.book.celestial_magic
    kind: book
    name: Celestial Magic
    text: The advanced book of the Celestial college, for its own wizards at high level.
    lore: heavens
  - id: quest.book.grey_magic
    kind: book
    name: Grey Magic
    text: The advanced book of the Shadow college, for its own wizards at high level.
    lore: shadow
  - id: quest.book.jade_magic
    kind: book
    name: Jade Magic
    text: The advanced book of the Jade college, for its own wizards at high level.
    lore: life
  - id: quest.book.amethyst_magic
    kind: book
    name: Amethyst Magic
    text: The advanced book of the Amethyst college, for its own wizards at high level.
    lore: death
  - id: quest.book.high_magic
    kind: book
    name: High Magic
    text: The rituals of High Mages.
  - id: quest.book.common_magic
    kind: book
    name: Common Magic
    text: Everyday spells, open to all three arcane careers.
  - id: quest.book.minor_magic
    kind: book
    name: Minor Magic
    text: Small spells for use outside battle, open to all three arcane careers.
  - id: quest.book.hedge_magic
    kind: book
    name: Hedge Magic
    text: The mixed and weaker spells of Hedge Wizards.
  - id: quest.book.deus_sigmar
    kind: book
    name: Deus Sigmar
    text: The prayers of Priests of Sigmar.
  - id: quest.book.shallyan_holy_book
    kind: book
    name: Shallyan Holy Book
    text: The healing prayers of Priestesses of Shallya.
  - id: quest.book.spell_songs
    kind: book
    name: Spell Songs
    text: The songs of Bards.
