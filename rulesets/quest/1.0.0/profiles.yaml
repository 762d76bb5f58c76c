rules:
  - id: quest.npc.barbarian
    kind: npc
    name: Barbarian
    text: The base game's Barbarian at level 1, with 1d6+9 Wounds and no equipment.
    assumed: [Used as it stands it has rolled a 4 for Wounds. The action recruit rolls them.]
    wounds_roll: 1d6ro1+9
    sheet:
      race: human
      stats:
        {move: 4, weapon_skill: 3, ballistic_skill: 5, strength: 4, toughness: 3,
         wounds: 13, initiative: 3, attacks: 1, willpower: 3, pinning: 6}
  - id: quest.npc.dwarf
    kind: npc
    name: Dwarf
    text: The base game's Dwarf at level 1, with 1d6+8 Wounds and no equipment.
    assumed: [Used as it stands it has rolled a 4 for Wounds. The action recruit rolls them.]
    wounds_roll: 1d6ro1+8
    sheet:
      race: dwarf
      stats:
        {move: 4, weapon_skill: 4, ballistic_skill: 5, strength: 3, toughness: 4,
         wounds: 12, initiative: 2, attacks: 1, willpower: 4, pinning: 5}
  - id: quest.npc.elf
    kind: npc
    name: Elf
    text: The base game's Elf at level 1, with 1d6+7 Wounds and no equipment.
    assumed: [Used as it stands it has rolled a 4 for Wounds. The action recruit rolls them.]
    wounds_roll: 1d6ro1+7
    sheet:
      race: elf
      stats:
        {move: 4, weapon_skill: 4, ballistic_skill: 4, strength: 3, toughness: 3,
         wounds: 11, initiative: 6, attacks: 1, willpower: 2, pinning: 1}
  - id: quest.npc.wizard
    kind: npc
    name: Wizard
    text: The base game's Wizard at level 1, with 1d6+6 Wounds and no equipment.
    assumed: [Used as it stands it has rolled a 4 for Wounds. The action recruit rolls them.]
    wounds_roll: 1d6ro1+6
    sheet:
      race: human
      stats:
        {move: 4, weapon_skill: 2, ballistic_skill: 6, strength: 3, toughness: 3,
         wounds: 10, initiative: 3, attacks: 1, willpower: 3, pinning: 4}
  - id: quest.npc.giant_bat
    kind: npc
    name: Giant Bat
    text: A flier that always ambushes.
    sheet:
      monster: giant_bat
      gold: 15
      abilities: [automatic_ambush, fly]
      stats:
        {move: 8, weapon_skill: 2, strength: 2, toughness: 2, wounds: 1,
         attacks: 1, damage_dice: 1}
  - id: quest.npc.goblin
    kind: npc
    name: Goblin
    text: A small greenskin with a spear or a short bow.
    sheet:
      monster: goblin
      gold: 20
      categories: [greenskins]
      weapon: spear
      stats:
        {move: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3,
         wounds: 2, initiative: 2, attacks: 1, damage_dice: 1}
  - id: quest.npc.orc
    kind: npc
    name: Orc
    text: A greenskin with a sword or an orc bow.
    sheet:
      monster: orc
      gold: 55
      categories: [greenskins]
      weapon: sword
      stats:
        {move: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 4,
         wounds: 3, initiative: 2, attacks: 1, damage_dice: 1}
  - id: quest.npc.skaven_clanrat
    kind: npc
    name: Skaven Clanrat
    text: The common skaven soldier.
    sheet:
      monster: skaven_clanrat
      gold: 40
      categories: [skaven]
      stats:
        {move: 5, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 3,
         wounds: 3, initiative: 4, attacks: 1, damage_dice: 1}
  - id: quest.npc.skaven_assassin
    kind: npc
    name: Skaven Assassin
    text: A skaven killer that strikes from hiding.
    sheet:
      monster: skaven_assassin
      gold: 300
      categories: [skaven]
      abilities: [automatic_ambush, "assassinate:6", "dodge:5", poisoned_blade]
      stats:
        {move: 6, weapon_skill: 5, ballistic_skill: 3, strength: 4, toughness: 3,
         wounds: 7, initiative: 5, attacks: 2, damage_dice: 1}
  - id: quest.npc.beastman
    kind: npc
    name: Beastman
    text: A horned raider that may open with a thrown spear.
    sheet:
      monster: beastman
      gold: 100
      categories: [beastmen]
      stats:
        {move: 4, weapon_skill: 4, ballistic_skill: 4, strength: 3, toughness: 4,
         wounds: 6, initiative: 3, attacks: 1, damage_dice: 1}
  - id: quest.npc.minotaur
    kind: npc
    name: Minotaur
    text: A bull-headed brute.
    sheet:
      monster: minotaur
      gold: 440
      categories: [beastmen]
      abilities: ["fear:5"]
      stats:
        {move: 6, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4,
         wounds: 15, initiative: 3, attacks: 2, damage_dice: 2}
  - id: quest.npc.zombie
    kind: npc
    name: Zombie
    text: A shambling corpse.
    sheet:
      monster: zombie
      gold: 40
      categories: [undead]
      abilities: ["fear:3"]
      stats:
        {move: 4, weapon_skill: 2, strength: 3, toughness: 3, wounds: 5,
         initiative: 1, attacks: 1, damage_dice: 1}
  - id: quest.npc.skeleton
    kind: npc
    name: Skeleton
    text: Bones that knit together again.
    sheet:
      monster: skeleton
      gold: 80
      categories: [undead]
      abilities: ["fear:5", "regenerate:1"]
      stats:
        {move: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3,
         wounds: 5, initiative: 2, attacks: 1, damage_dice: 1}
  - id: quest.npc.mummy
    kind: npc
    name: Mummy
    text: An embalmed horror.
    sheet:
      monster: mummy
      gold: 450
      categories: [undead]
      abilities: ["fear:7", tomb_rot]
      stats:
        {move: 3, weapon_skill: 3, strength: 4, toughness: 5, wounds: 40,
         initiative: 3, attacks: 2, damage_dice: 2}
  - id: quest.npc.wraith
    kind: npc
    name: Wraith
    text: A spirit. Its damage follows a rule that is not in this ruleset.
    sheet:
      monster: wraith
      gold: 750
      categories: [undead]
      abilities: ["terror:8", "chill:2", "ethereal:1"]
      stats:
        {move: 4, weapon_skill: 3, strength: 3, toughness: 4, wounds: 30,
         initiative: 3, attacks: 2, damage_dice: 0}
  - id: quest.npc.chaos_warrior
    kind: npc
    name: Chaos Warrior
    text: An armoured champion of Chaos.
    sheet:
      monster: chaos_warrior
      gold: 240
      categories: [chaos_warriors]
      stats:
        {move: 4, weapon_skill: 6, ballistic_skill: 1, strength: 4, toughness: 4,
         armor: 2, wounds: 12, initiative: 6, attacks: 2, damage_dice: 1}
  - id: quest.npc.daemonette
    kind: npc
    name: Daemonette
    text: A swift lesser daemon.
    sheet:
      monster: daemonette
      gold: 300
      abilities: ["ambush:5", "daemonic:1", "fear:6", "magic_resistance:6"]
      stats:
        {move: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, toughness: 3,
         wounds: 15, initiative: 6, attacks: 3, damage_dice: 1}
  - id: quest.npc.troll
    kind: npc
    name: Troll
    text: A brute whose wounds close.
    sheet:
      monster: troll
      gold: 650
      categories: [trolls]
      abilities: ["fear:6", "regenerate:2", vomit]
      stats:
        {move: 6, weapon_skill: 3, ballistic_skill: 6, strength: 5, toughness: 4,
         wounds: 30, initiative: 1, attacks: 3, damage_dice: 2}
  - id: quest.npc.giant
    kind: npc
    name: Giant
    text: A giant. Its attacks follow a rule that is not in this ruleset, so the caller gives their number.
    assumed: ["Its monster-table level is not known here, so it counts as 1."]
    sheet:
      monster: giant
      gold: 2000
      categories: [giants]
      abilities: ["fear:11", "ignore_blow:5", "ignore_pain:10", large_monster, never_pinned]
      stats:
        {move: 6, weapon_skill: 3, ballistic_skill: 4, strength: 7, toughness: 6,
         armor: 5, wounds: 64, initiative: 3, damage_dice: 5}
  - id: quest.npc.bloodthirster
    kind: npc
    name: Bloodthirster
    text: A Greater Daemon. It has further abilities that are not in this ruleset.
    assumed: ["Its monster-table level is not known here, so it counts as 1."]
    sheet:
      monster: bloodthirster
      gold: 8000
      abilities: ["greater_daemon:14", "ignore_blow:3", "ignore_pain:12", large_monster, fly]
      stats:
        {move: 6, weapon_skill: 10, ballistic_skill: 1, strength: 8, toughness: 7,
         wounds: 125, initiative: 8, attacks: 10, damage_dice: 8}
