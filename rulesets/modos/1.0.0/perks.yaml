rules:
  - id: modos.perk.endurance
    kind: perk
    name: Endurance
    slot: pool
    repeatable: true
    text: Stamina holds 4 more.
    assumed: ["The amount is that of Tough and Mana."]
    effects: [{do: add, target: max_damage, amount: 4, when: ["attribute:mental"]}]

  # The racial perks are from the author's outline for the module, under neutral names.
  - id: modos.perk.high_elf
    kind: perk
    name: High elf
    slot: racial
    text: Magicka holds 4 more, as with Mana.
    effects: [{do: add, target: max_damage, amount: 4, when: ["attribute:metaphysical"]}]
  - id: modos.perk.lizardfolk
    kind: perk
    name: Lizardfolk
    slot: racial
    text: Breathes water.
    automation: reminder
  - id: modos.perk.wood_elf
    kind: perk
    name: Wood elf
    slot: racial
    text: Poison resistance 2, and +4 on defenses against disease.
    effects:
      - {do: add, target: poison_resistance, amount: 2}
      - {do: add, target: contest, amount: 4, when: ["resist:disease"]}
  - id: modos.perk.spellborn
    kind: perk
    name: Spellborn
    slot: racial
    text: Takes 1 less damage from magic.
    effects: [{do: add, target: damage_taken, amount: -1, when: [magic]}]
  - id: modos.perk.dark_elf
    kind: perk
    name: Dark elf
    slot: racial
    text: Has d4 protection against fire.
    effects: [{do: roll, target: protection, dice: 1d4, when: ["element:fire"]}]
  - id: modos.perk.trader
    kind: perk
    name: Trader
    slot: racial
    text: Finds d8 extra coins.
    assumed: ["The die is rolled for each find of coins."]
    effects: [{do: roll, target: coins, dice: 1d8}]
  - id: modos.perk.catfolk
    kind: perk
    name: Catfolk
    slot: racial
    text: Has Weapon Training with natural weapons, such as claws.
    effects: [{do: step, target: damage, amount: 1, when: [attack, "weapon:natural"], group: weapon_training}]
  - id: modos.perk.northerner
    kind: perk
    name: Northerner
    slot: racial
    text: Has d4 protection against cold.
    effects: [{do: roll, target: protection, dice: 1d4, when: ["element:cold"]}]
  - id: modos.perk.orc
    kind: perk
    name: Orc
    slot: racial
    text: Is a Martial Artist, whose unarmed die goes up a step.
    effects: [{do: step, target: damage, amount: 1, when: [attack, "weapon:unarmed"], group: martial_artist}]
  - id: modos.perk.desert_folk
    kind: perk
    name: Desert folk
    slot: racial
    text: Poison resistance 2.
    effects: [{do: add, target: poison_resistance, amount: 2}]
