rules:
  - op: change
    id: quest.ability.ethereal
    automation: full
    text: Weapons that are not magical hit it at this penalty.
    effects: [{do: add, target: hard_to_hit, amount: $choice, unless: ["foe_quality:magical"]}]
  - op: change
    id: quest.ability.chill
    automation: full
    text: Its touch passes through armor, and does this much more damage.
    effects: [{do: set, target: foe_armor, amount: 0}, {do: add, target: damage, amount: $choice}]
  - op: change
    id: quest.ability.vomit
    automation: full
    text: In place of its attacks, it retches over one victim, who loses 2d6 Wounds on a 4 or more.
    tables:
      - deed: true
        targets: one
        dice: 1d6
        difficulty: 4
        rows:
          - result: drenched
            text: The bile burns
            success: true
            then: [{to: targets, lose: wounds, amount: 2d6}, {impose: turn_lost}]
          - {result: missed, text: The bile misses, then: [{impose: turn_lost}]}

  - op: change
    id: quest.npc.wraith
    text: The published Wraith, with one damage die of our choosing.
    assumed: null
    sheet:
      monster: wraith
      gold: 750
      categories: [undead]
      abilities: ["terror:8", "chill:2", "ethereal:1"]
      stats:
        {move: 4, weapon_skill: 3, strength: 3, toughness: 4, wounds: 30,
         initiative: 3, attacks: 2, damage_dice: 1}
  - op: change
    id: quest.npc.giant
    text: The published Giant, with two attacks of our choosing.
    assumed: null
    sheet:
      monster: giant
      gold: 2000
      categories: [giants]
      abilities: ["fear:11", "ignore_blow:5", "ignore_pain:10", large_monster, never_pinned]
      stats:
        {move: 6, weapon_skill: 3, ballistic_skill: 4, strength: 7, toughness: 6,
         armor: 5, wounds: 64, initiative: 3, attacks: 2, damage_dice: 5}
  - id: quest.npc.goblin_hexer
    kind: npc
    name: Goblin Hexer
    text: A greenskin with a bag of bones and three spells.
    sheet:
      monster: goblin_hexer
      gold: 120
      categories: [greenskins]
      casting: hedge
      weapon: dagger
      spells:
        - {name: Nettle Curse, book: hedge_magic}
        - {name: Crooked Pin, book: hedge_magic}
        - {name: Stinging Mote, book: common_magic}
      stats:
        {move: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3,
         wounds: 5, initiative: 3, attacks: 1, damage_dice: 1}
  - id: quest.npc.grave_caller
    kind: npc
    name: Grave Caller
    text: A human who has read too much of the Lore of Death.
    sheet:
      monster: grave_caller
      gold: 400
      abilities: ["magic_resistance:6"]
      weapon: staff
      spells:
        - {name: Stolen Breath, book: lore_of_death}
        - {name: Grave Weight, book: lore_of_death}
        - {name: Last Winter, book: lore_of_death}
      stats:
        {move: 4, weapon_skill: 3, ballistic_skill: 5, strength: 3, toughness: 4,
         wounds: 16, initiative: 3, attacks: 1, damage_dice: 1}
  - id: quest.npc.dark_elf_raider
    kind: npc
    name: Dark Elf Raider
    text: A quick slaver with a sword and a crossbow.
    sheet:
      monster: dark_elf_raider
      gold: 110
      categories: [dark_elves]
      weapon: sword
      stowed: [{weapon: crossbow}]
      stats:
        {move: 5, weapon_skill: 4, ballistic_skill: 4, strength: 3, toughness: 3,
         armor: 1, wounds: 7, initiative: 6, attacks: 1, damage_dice: 1}
  - id: quest.npc.furnace_guard
    kind: npc
    name: Furnace Guard
    text: A Chaos Dwarf in soot-black scale.
    sheet:
      monster: furnace_guard
      gold: 150
      categories: [chaos_dwarfs]
      weapon: battleaxe
      stats:
        {move: 3, weapon_skill: 4, ballistic_skill: 5, strength: 3, toughness: 4,
         armor: 2, wounds: 9, initiative: 2, attacks: 1, damage_dice: 1}
  - id: quest.npc.crypt_lord
    kind: npc
    name: Crypt Lord
    text: A vampire, lately woken and thirsty.
    sheet:
      monster: crypt_lord
      gold: 1200
      categories: [vampires, undead]
      abilities: ["fear:7", "regenerate:1"]
      weapon: longsword
      spells:
        - {name: Stolen Breath, book: lore_of_death}
      stats:
        {move: 6, weapon_skill: 6, strength: 5, toughness: 5, armor: 1,
         wounds: 28, initiative: 7, attacks: 3, damage_dice: 1}
  - id: quest.npc.cellar_weaver
    kind: npc
    name: Cellar Weaver
    text: A spider the size of a dog.
    sheet:
      monster: cellar_weaver
      gold: 30
      abilities: [beast, web, poisoned_blade, "ambush:5"]
      stats:
        {move: 6, weapon_skill: 2, strength: 3, toughness: 2, wounds: 3,
         initiative: 4, attacks: 1, damage_dice: 1}
