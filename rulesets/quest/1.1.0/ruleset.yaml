id: quest
version: 1.1.0
extends: quest@1.0.0
name: Warhammer Quest, with character generation
description: >-
  Point-buy feats, flaws, skills and careers, with the parts of the base game that they act on, and assumed rules for
  settlements and travel. Racial profiles, point budgets and spell lists are not included: quest-starter has our own.
origin: published
rules:
  - op: change
    id: quest.attacks
    assumed: [Attacks that depend on the foe are gained on reaching that foe.]
  - op: change
    id: quest.damage
    assumed:
      - A hit may do no damage at all, but it rolls at least one die.
      - The defences come in the order Dodge, Parry, Ignore Blow, the damage roll, Shield Wall, Endure, Deathsong.
  - op: change
    id: quest.skill.cut_throat
    assumed:
      - The weapon's Strength is that of its blow, and armor does not count.
      - Declaring it states that the target is a small enough humanoid.
      - Beasts, trolls, giants and great monsters never are, nor is any monster that rolls two damage dice.
    strike:
      when: [melee, "quality:bladed", "quality:one_handed"]
      unless:
        - foe_ability:beast
        - foe_category:undead
        - foe_category:daemons
        - foe_category:trolls
        - foe_category:giants
        - foe_category:great_monsters
      single: true
      damage: slay

  - {id: quest.ability.beast, kind: ability, name: Beast, origin: assumed, text: It is no humanoid., automation: assisted}
  - op: change
    id: quest.ability.poisoned_blade
    automation: full
    text: Its melee blows are poison.
    assumed: [That matters only to those who resist poison or suffer more from it. The GM applies any further effect.]
    effects: [{do: allow, target: poison_blows, when: [melee]}]
  - op: change
    id: quest.ability.tomb_rot
    automation: full
    text: Its melee blows are disease.
    assumed: [That matters only to those who resist disease or suffer more from it. The GM applies any further effect.]
    effects: [{do: allow, target: disease_blows, when: [melee]}]

  - op: change
    id: quest.npc.giant_bat
    sheet:
      monster: giant_bat
      gold: 15
      abilities: [automatic_ambush, fly, beast]
      stats: {move: 8, weapon_skill: 2, strength: 2, toughness: 2, wounds: 1, attacks: 1, damage_dice: 1}
  - op: change
    id: quest.npc.wizard
    assumed:
      - Used as it stands it has rolled a 4 for Wounds. The action recruit rolls them.
      - It casts as a Colour Wizard does.
    sheet:
      race: human
      casting: colour
      stats:
        {move: 4, weapon_skill: 2, ballistic_skill: 6, strength: 3, toughness: 3,
         wounds: 10, initiative: 3, attacks: 1, willpower: 3, pinning: 4}
