rules:
  - id: wrm.skill.athletics
    kind: skill
    name: Athletics
    text: Running, jumping and swimming.
    attribute: warrior

  - id: wrm.skill.axes
    kind: skill
    name: Axes
    text: Fighting with axes.
    attribute: warrior

  - id: wrm.skill.blunt
    kind: skill
    name: Blunt
    text: Fighting with maces, staves and hammers.
    attribute: warrior

  - id: wrm.skill.driving
    kind: skill
    name: Driving
    text: Handling carts and other vehicles.
    attribute: warrior

  - id: wrm.skill.polearms
    kind: skill
    name: Polearms
    text: Fighting with halberds, spears and lances.
    attribute: warrior

  - id: wrm.skill.riding
    kind: skill
    name: Riding
    text: Handling a mount.
    attribute: warrior

  - id: wrm.skill.swords
    kind: skill
    name: Swords
    text: Fighting with swords of any size.
    attribute: warrior

  - id: wrm.skill.unarmed
    kind: skill
    name: Unarmed
    text: Fighting with bare hands.
    attribute: warrior

  - id: wrm.skill.acrobatics
    kind: skill
    name: Acrobatics
    text: Tumbling, balancing and climbing.
    attribute: rogue

  - id: wrm.skill.bows
    kind: skill
    name: Bows
    text: Shooting bows and crossbows.
    attribute: rogue

  - id: wrm.skill.daggers
    kind: skill
    name: Daggers
    text: Fighting with knives.
    attribute: rogue

  - id: wrm.skill.firearms
    kind: skill
    name: Firearms
    text: Shooting pistols and rifles.
    attribute: rogue

  - id: wrm.skill.thievery
    kind: skill
    name: Thievery
    text: Picking locks and pockets.
    attribute: rogue

  - id: wrm.skill.thrown
    kind: skill
    name: Thrown
    text: Throwing weapons.
    attribute: rogue

  - id: wrm.skill.alchemy
    kind: skill
    name: Alchemy
    text: Knowing and making potions.
    attribute: mage

  - id: wrm.skill.awareness
    kind: skill
    name: Awareness
    text: Noticing things.
    attribute: mage

  - id: wrm.skill.herbalism
    kind: skill
    name: Herbalism
    text: Healing with plants.
    attribute: mage

  - id: wrm.skill.lore
    kind: skill
    name: Lore
    text: Book learning.
    attribute: mage

  - id: wrm.skill.thaumaturgy
    kind: skill
    name: Thaumaturgy
    text: Working spells and rituals.
    attribute: mage
