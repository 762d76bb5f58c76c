id: wrm-starter
version: 1.0.0
extends: wrm@1.0.0
name: Warrior, Rogue & Mage starter
description: The game with a ready-made character of each race, and tables for the road and for loot.
credit: The characters and tables that wrm-starter adds are Referee's own invention, and no part of the published game.
origin: assumed
rules:
  - id: wrm.table.road
    kind: table
    name: A day on the road
    text: Roll once for each day of travel.
    dice: 1d6
    rows:
      - {range: 1, text: "{1d3+1} bandits want a toll for a bridge that is not theirs."}
      - {range: 2, text: A storm floods the ford. Getting over takes an Athletics check.}
      - {range: 3, text: A peddler sells anything of 10 SP or less.}
      - {range: 4-6, text: The day passes quietly.}

  - id: wrm.table.loot
    kind: table
    name: Loot
    text: What a beaten foe has hidden nearby.
    dice: 1d6
    rows:
      - {range: 1-2, text: Nothing worth carrying.}
      - {range: 3-5, text: "A purse of {2d6} silver."}
      - {range: 6, text: A healing potion.}
