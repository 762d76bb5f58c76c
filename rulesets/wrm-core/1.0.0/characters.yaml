rules:
  - id: wrm.creation
    kind: procedure
    name: Making a character
    text: >-
      Split 10 points over Warrior, Rogue and Mage, with no more than 6 in any. Then pick three skills and one talent.
    attribute_points: 10
    highest_attribute: 6
    skills: 3
    talents: 1

  - id: wrm.skills
    kind: procedure
    name: Skills
    text: >-
      A skill is known or not, and belongs to one attribute. While that attribute is 0 it can be neither picked nor
      used.
    assumed:
      - A skill is rolled only with its own attribute, unless the caller says otherwise.

  - id: wrm.talents
    kind: procedure
    name: Talents
    text: A talent is picked once, unless it says that it can be repeated. Some work only once in a combat.
    assumed:
      - A once-per-combat bonus to damage is spent only on a hit.

  - id: wrm.money
    kind: procedure
    name: Money
    text: A new character has 250 silver pieces (SP) for arms, gear and spells.
    starting_silver: 250
    assumed:
      - What has no price cannot be bought. Starting money is not judged once a character has advanced.

  - id: wrm.derived
    kind: procedure
    name: Derived values
    text: >-
      HP is 6 + Warrior. Mana is twice Mage. Fate is Rogue, and at least 1. Base Defense is 4 + half of Warrior and
      Rogue together, rounded down.
    base_hp: 6
    mana_per_mage: 2
    least_fate: 1
    base_defense: 4
    defense_divisor: 2

  - id: wrm.advance
    kind: procedure
    name: Advancement
    text: >-
      An advance from the GM buys one of these: 1 attribute point, 1d6 HP, 1d6 mana, a skill, or a talent. With the
      flat_advancement option, 3 replaces the die.
    attribute_gain: 1
    dice: 1d6
    flat: 3
    assumed:
      - Attributes have no cap. Current HP, mana and Fate rise by as much as their formulas do.

  - id: wrm.stat_lines
    kind: procedure
    name: Stat lines
    text: >-
      An NPC or creature has the HP, mana and Defense that its line lists, with any armor on top. One of another race
      also has that race's talents.
    assumed:
      - Where a line gives dice, its sheet holds their average, rounded down, until it is recruited.
