rules:
  - id: quest.monster_category.greenskins
    kind: monster_category
    name: Greenskins
    text: Orcs and goblins of every size, snotlings and hobgoblins included.
  - id: quest.monster_category.skaven
    kind: monster_category
    name: Skaven
    text: Skaven of every kind.
  - id: quest.monster_category.beastmen
    kind: monster_category
    name: Beastmen
    text: Beastmen, with minotaurs and centaurs.
  - id: quest.monster_category.daemons
    kind: monster_category
    name: Daemons
    text: Whatever is Daemonic or a Greater Daemon.
    aliases: [Dæmons, Demons]
    abilities: [daemonic, greater_daemon]
  - id: quest.monster_category.undead
    kind: monster_category
    name: Undead
    text: The walking dead, such as zombies, skeletons, ghouls and banshees.
    assumed: ["Mummies, wraiths and vampires are undead too."]
  - id: quest.monster_category.trolls
    kind: monster_category
    name: Trolls
    text: Trolls of every kind.
  - id: quest.monster_category.magic_users
    kind: monster_category
    name: Magic Users
    text: Priests and wizards of any sort, and any monster with three or more spells.
    aliases: [Spellcasters]
    spells: 3
  - id: quest.monster_category.chaos_warriors
    kind: monster_category
    name: Chaos Warriors
    text: Chaos Warriors of every kind.
  - id: quest.monster_category.dark_elves
    kind: monster_category
    name: Dark Elves
    text: Dark Elves of every kind.
    race: elf
  - id: quest.monster_category.chaos_dwarfs
    kind: monster_category
    name: Chaos Dwarfs
    text: Chaos Dwarfs of every kind.
    race: dwarf
  - id: quest.monster_category.great_monsters
    kind: monster_category
    name: Great Monsters
    text: Large Monsters, and any with Toughness 6 or more.
    assumed: [Armour does not count towards that Toughness.]
    abilities: [large_monster]
    toughness: 6
  - id: quest.monster_category.vampires
    kind: monster_category
    name: Vampires
    text: Vampires of every kind.
  - id: quest.monster_category.giants
    kind: monster_category
    name: Giants
    text: Giants of every kind.
  - id: quest.monster_category.assassins
    kind: monster_category
    name: Assassins
    text: Whatever can Assassinate.
    abilities: [assassinate]
