id: wrm-core
version: 1.0.0
game: wrm
name: Warrior, Rogue & Mage, core rules
origin: published
rules:
  - id: wrm.check
    kind: procedure
    name: Checks
    text: Roll 1d6 and add an attribute. A known skill adds 2 and makes the die explode.
    skill_bonus: 2
  - {id: wrm.skill.axes, kind: skill, name: Axes, attribute: warrior, text: Fighting with axes.}
