# A new race, with a talent that depends on where it is, and a new spell.
id: deep-delvers
version: 1.0.0
extends: wrm@1.0.0
name: Deep Delvers
options: {serious_wounds: true}
rules:
  - id: wrm.circumstance.underground
    kind: circumstance
    name: Underground
    text: The character is in a cave, mine or dungeon.
    automation: assisted

  - id: wrm.talent.stone_sense
    kind: talent
    name: Stone Sense
    text: Underground, Awareness and Thievery checks get +2.
    racial: true
    automation: assisted
    effects:
      - {do: add, target: check, amount: 2, when: [underground, ["skill:awareness", "skill:thievery"]]}

  - id: wrm.race.gnome
    kind: race
    name: Gnome
    text: Small folk of the deep places.
    grants: [stone_sense, tinkerer, weak]

  - id: wrm.spell.stoneskin
    kind: spell
    name: Stoneskin
    text: For 10 minutes, gives +1 Defense and takes 1 off the damage of attacks. Enhancement raises the Defense.
    circle: 2
    delivery: touch
    minutes: 10
    strength: 1
    enhancements: {strength: 1}
    effects:
      - {do: add, target: defense, amount: strength}
      - {do: add, target: damage_taken, amount: -1, when: [attack]}
