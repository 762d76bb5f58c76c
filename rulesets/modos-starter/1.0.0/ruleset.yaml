id: modos-starter
version: 1.0.0
extends: modos@1.1.0
name: Modos starter
description: >-
  The game with all that a first adventure needs: creatures from level 1 to 10, powers, priced gear, diseases, tables
  and four ready-made characters. Every pool heals a point an hour.
credit: >-
  The creatures, characters, powers, gear, diseases, tables, prices and weights that modos-starter adds are Referee's own
  invention, and no part of the published game.
origin: assumed
options:
  base_regeneration_step: 1
rules:
  - id: modos.new_character
    kind: procedure
    name: New Character
    text: A new character is level 2, with scores from 6 to 16, and has 150 coins to spend on gear and powers or to keep.
    level: 2
    coins: 150
    lowest_score: 6
    highest_score: 16

  - id: modos.disease.marsh_shakes
    kind: disease
    name: Marsh shakes
    text: Takes 1 off Physical contests.
    effects: [{do: add, target: contest, amount: -1, when: ["attribute:physical"]}]
  - id: modos.disease.fog_eye
    kind: disease
    name: Fog eye
    text: Takes 2 off Mental contests. Its difficulty is 1.
    difficulty: 1
    effects: [{do: add, target: contest, amount: -2, when: ["attribute:mental"]}]
  - id: modos.disease.barrow_cough
    kind: disease
    name: Barrow cough
    text: Stamina holds 4 less. Its difficulty is 2.
    difficulty: 2
    effects: [{do: add, target: max_damage, amount: -4, when: ["attribute:mental"]}]
  - id: modos.disease.grey_wasting
    kind: disease
    name: Grey wasting
    text: Every pool heals a step more slowly. Its difficulty is 4.
    difficulty: 4
    effects: [{do: add, target: regeneration_step, amount: -1}]

  - id: modos.table.road
    kind: table
    name: A day on the road
    text: Roll once for each day of travel.
    dice: 1d10
    rows:
      - {range: 1, text: "{1d2+1} footpads and a poacher wait where the road narrows."}
      - {range: 2, text: "{1d3+1} ditch rats have got into the packs."}
      - {range: 3, text: A ridge wolf follows until dark.}
      - {range: 4, text: "A rockfall blocks the way. Climbing it is strenuous, and Challenging."}
      - {range: 5, text: A tinker sells anything of 30 coins or less.}
      - {range: 6, text: "An overturned cart, with nobody near.", table: loot}
      - {range: 7-10, text: The day passes quietly.}
  - id: modos.table.loot
    kind: table
    name: Loot
    text: What a beaten foe has hidden nearby. Add its level less 1 as the modifier.
    dice: 1d10
    rows:
      - {range: 1-2, text: Nothing worth carrying.}
      - {range: 3-6, text: "A purse of {3d6} coins."}
      - {range: 7, text: An antidote.}
      - {range: 8-9, text: A healing draught.}
      - {range: 10-13, text: "A strongbox of {4d6*5} coins."}
      - {range: 14-16, text: "A warding charm, and {4d6*5} coins."}
      - {range: 17+, text: "An ember blade, and {4d6*10} coins."}
