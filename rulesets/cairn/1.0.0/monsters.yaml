rules:
  - id: cairn.npc.acolyte
    kind: npc
    name: Acolyte
    text: "Left to the GM: its holy symbol, which casts Ward once a day."
    sheet:
      attributes: {strength: 8, dexterity: 11, willpower: 14}
      hp: 4
      armor: 1
      monster: true
      attacks:
        - {name: Ceremonial Dagger, damage: 1d6}
  - id: cairn.npc.bandit
    kind: npc
    name: Bandit
    text: "Left to the GM: making four or more a detachment; its leader, whose WIL of 13 serves for morale and whose death scatters the rest."
    sheet:
      attributes: {strength: 12, dexterity: 12, willpower: 9}
      hp: 4
      armor: 1
      monster: true
      attacks:
        - {name: Short Sword, damage: 1d6}
        - {name: Short Bow, damage: 1d6}
  - id: cairn.npc.blink_dog
    kind: npc
    name: Blink Dog
    text: "Left to the GM: its teleporting; marking melee attacks on it as impaired."
    sheet:
      attributes: {strength: 11, dexterity: 14, willpower: 5}
      hp: 5
      monster: true
      attacks:
        - {name: Bite, damage: 1d6}
  - id: cairn.npc.bone_construct
    kind: npc
    name: Bone Construct
    text: "Left to the GM: whom it guards against, which is all but its maker."
    sheet:
      attributes: {strength: 15, dexterity: 5, willpower: 3}
      hp: 8
      armor: 3
      monster: true
      detachment: true
      attacks:
        - {name: Sharpened Arms, damage: 2d8kh1}
  - id: cairn.npc.bugbear
    kind: npc
    name: Bugbear
    text: "Left to the GM: its ambushes, and the goblins that it leads."
    sheet:
      attributes: {strength: 14, dexterity: 12, willpower: 11}
      hp: 8
      armor: 1
      monster: true
      attacks:
        - {name: Club, damage: 1d8}
  - id: cairn.npc.centaur
    kind: npc
    name: Centaur
    text: "Left to the GM: how many come with it."
    sheet:
      attributes: {strength: 14, dexterity: 12, willpower: 14}
      hp: 6
      armor: 1
      monster: true
      attacks:
        - {name: Spear, damage: 1d8}
        - {name: Short Bow, damage: 1d6}
  - id: cairn.npc.gargoyle
    kind: npc
    name: Gargoyle
    text: "Left to the GM: sunlight freezing it; its immunity to charms and magical sleep."
    sheet:
      attributes: {strength: 14, dexterity: 4, willpower: 12}
      hp: 8
      armor: 3
      monster: true
      attacks:
        - {name: Claws, damage: 2d8kh1}
  - id: cairn.npc.gnoll
    kind: npc
    name: Gnoll
    text: "Left to the GM: making a pack a detachment."
    sheet:
      attributes: {strength: 12, dexterity: 14, willpower: 8}
      hp: 6
      armor: 1
      monster: true
      attacks:
        - {name: Spear, damage: 1d8}
  - id: cairn.npc.goblin
    kind: npc
    name: Goblin
    text: "Left to the GM: when it risks a fight, and what it rides."
    sheet:
      attributes: {strength: 8, dexterity: 12, willpower: 8}
      hp: 4
      monster: true
      attacks:
        - {name: Dagger, damage: 1d6}
        - {name: Sling, damage: 1d6}
  - id: cairn.npc.grizzly_bear
    kind: npc
    name: Grizzly Bear
    text: "Left to the GM: how much sooner its victims bleed to death."
    sheet:
      attributes: {strength: 15, dexterity: 13, willpower: 5}
      hp: 6
      monster: true
      attacks:
        - {name: Claws, damage: 2d8kh1, critical_loss: 1d6}
  - id: cairn.npc.hellhound
    kind: npc
    name: Hellhound
    text: "Left to the GM: its immunity to fire and heat; its bite melting iron."
    sheet:
      attributes: {strength: 12, dexterity: 15, willpower: 9}
      hp: 8
      monster: true
      attacks:
        - {name: Bite, damage: 1d8}
        - {name: Fire Breath, damage: 1d6, blast: true}
  - id: cairn.npc.hobgoblin
    kind: npc
    name: Hobgoblin
    text: "Left to the GM: skipping morale while it has a commander; marking its attack as enhanced beside an ally."
    sheet:
      attributes: {strength: 14, dexterity: 8, willpower: 11}
      hp: 6
      armor: 2
      monster: true
      attacks:
        - {name: Mace, damage: 1d8}
  - id: cairn.npc.hooded_men
    kind: npc
    name: Hooded Men
    text: "Left to the GM: its two spellbooks, from Charm, Hypnotize, Push/Pull and Shield."
    sheet:
      attributes: {strength: 9, dexterity: 12, willpower: 14}
      hp: 12
      monster: true
      attacks:
        - {name: Leystaff, damage: 1d8, critical_loss: 1d4, critical_attribute: willpower}
  - id: cairn.npc.kobold
    kind: npc
    name: Kobold
    text: "Left to the GM: its traps; seeing in the dark; harm from sunlight."
    sheet:
      attributes: {strength: 8, dexterity: 13, willpower: 4}
      hp: 3
      monster: true
      attacks:
        - {name: Bite, damage: 1d6}
        - {name: Spear, damage: 1d8}
  - id: cairn.npc.night_cat
    kind: npc
    name: Night Cat
    text: "Left to the GM: the size of its pack."
    sheet:
      attributes: {strength: 9, dexterity: 14, willpower: 5}
      hp: 6
      monster: true
      attacks:
        - {name: Claws, damage: 2d6kh1, critical_loss: 1d4}
  - id: cairn.npc.ogre
    kind: npc
    name: Ogre
    text: "Left to the GM: its weakness for what shines, and its hoard."
    sheet:
      attributes: {strength: 16, dexterity: 8, willpower: 6}
      hp: 6
      armor: 1
      monster: true
      attacks:
        - {name: Club, damage: 1d10}
  - id: cairn.npc.owlbear
    kind: npc
    name: Owlbear
    text: "Left to the GM: the piece of armor that its critical damage destroys."
    sheet:
      attributes: {strength: 16, dexterity: 12, willpower: 5}
      hp: 9
      monster: true
      attacks:
        - {name: Beak, damage: 1d10}
        - {name: Claws, damage: 2d8kh1}
  - id: cairn.npc.skeleton
    kind: npc
    name: Skeleton
    text: "Left to the GM: its coming together again unless its bones are scattered."
    sheet:
      attributes: {strength: 8, dexterity: 13, willpower: 0}
      hp: 5
      armor: 1
      monster: true
      attacks:
        - {name: Rusty Sword, damage: 1d6}
        - {name: Bow, damage: 1d6}
  - id: cairn.npc.unicorn
    kind: npc
    name: Unicorn
    text: "Left to the GM: the healing and the worth of its hair."
    sheet:
      attributes: {strength: 14, dexterity: 12, willpower: 14}
      hp: 6
      monster: true
      attacks:
        - {name: Horn, damage: 1d10, ignores_armor: true}
  - id: cairn.npc.wolf
    kind: npc
    name: Wolf
    text: "Left to the GM: training a young one."
    sheet:
      attributes: {strength: 12, dexterity: 14, willpower: 8}
      hp: 6
      monster: true
      attacks:
        - {name: Bite, damage: 1d8}
