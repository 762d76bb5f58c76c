rules:
  - id: wrm.npc.apprentice_mage
    kind: npc
    name: Apprentice Mage
    text: A student of magic.
    sheet:
      attributes: {warrior: 2, rogue: 3, mage: 5}
      listed: {hp: 8, mana: 10, defense: 6}
      skills: [alchemy, blunt, thaumaturgy]
      talents: [familiar]
      spells: [frostburn, healing_hand]
      weapons: [staff]

  - id: wrm.npc.bandit
    kind: npc
    name: Bandit
    text: A robber of the roads.
    sheet:
      attributes: {warrior: 5, rogue: 3, mage: 2}
      listed: {hp: 11, mana: 4, defense: 10}
      skills: [axes, bows, riding]
      armor: leather
      weapons: [axe, crossbow]
      gear: {bolts: 10}

  - id: wrm.npc.commoner
    kind: npc
    name: Commoner
    text: An ordinary person.
    sheet:
      attributes: {warrior: 2, rogue: 2, mage: 1}
      listed: {hp: 8, mana: 2, defense: 6}
      weapons: [dagger]
    assumed:
      - The knife counts as a dagger.

  - id: wrm.npc.cutthroat
    kind: npc
    name: Cutthroat
    text: A killer of the back streets.
    rolled_gear: {throwing_star: 1d6}
    sheet:
      attributes: {warrior: 3, rogue: 5, mage: 2}
      listed: {hp: 9, mana: 4, defense: 10}
      skills: [daggers, thievery, thrown]
      talents: [dual_wielding]
      weapons: [dagger]
      gear: {throwing_star: 3}

  - id: wrm.npc.journeyman_mage
    kind: npc
    name: Journeyman Mage
    text: A trained caster.
    sheet:
      attributes: {warrior: 3, rogue: 3, mage: 5}
      listed: {hp: 12, mana: 10, defense: 6}
      skills: [alchemy, blunt, lore, thaumaturgy]
      talents: [familiar, channeller]
      spells: [frostburn, healing_hand, lightning_bolt]
      weapons: [staff]

  - id: wrm.npc.knight
    kind: npc
    name: Knight
    text: A mounted noble in plate.
    sheet:
      attributes: {warrior: 6, rogue: 2, mage: 3}
      listed: {hp: 16, mana: 6, defense: 10}
      skills: [lore, polearms, riding, swords]
      talents: [leadership, henchman]
      armor: light_plate
      shield: small_shield
      weapons: [sword]
      gear: {warhorse: 1}

  - id: wrm.npc.priest
    kind: npc
    name: Priest
    text: A servant of the faith.
    sheet:
      attributes: {warrior: 3, rogue: 3, mage: 5}
      listed: {hp: 12, mana: 10, defense: 6}
      skills: [awareness, blunt, lore]
      talents: ["champion:imperial_faith", henchman]
      spells: [healing_hand, create_food_and_water]
      weapons: [staff]

  - id: wrm.npc.soldier
    kind: npc
    name: Soldier
    text: A trooper with sword and rifle.
    sheet:
      attributes: {warrior: 5, rogue: 3, mage: 2}
      listed: {hp: 10, mana: 4, defense: 10}
      skills: [athletics, firearms, swords]
      armor: scale
      shield: large_shield
      weapons: [sword, dragon_rifle]
      gear: {shots: 20}

  - id: wrm.npc.town_guard
    kind: npc
    name: Town Guard
    text: A keeper of the peace.
    sheet:
      attributes: {warrior: 5, rogue: 3, mage: 2}
      listed: {hp: 11, mana: 4, defense: 10}
      skills: [bows, polearms, swords]
      armor: scale
      weapons: [halberd, sword, crossbow]
      gear: {bolts: 10}
