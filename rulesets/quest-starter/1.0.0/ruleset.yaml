id: quest-starter
version: 1.0.0
extends: quest@1.1.0
name: Warhammer Quest starter
description: >-
  The game with all that it needs to be played: profiles, budgets, level gains, prices, spells, monsters and ready-made
  warriors.
credit: >-
  All that quest-starter adds or changes is Referee's own invention. It stands in for lists that were not available to
  us, and is neither Games Workshop's nor Peter Haresnape's.
origin: assumed
rules:
  - id: quest.points.creation
    kind: procedure
    name: A new warrior
    text: >-
      A warrior starts with the race's profile, and with the points of the race and the class. Points improve statistics,
      within limits, before they buy anything else. Equipment is paid for from the starting gold.
    prices:
      weapon_skill: {points: 2, most: 2}
      ballistic_skill: {points: 2, most: 1}
      strength: {points: 3, most: 1}
      toughness: {points: 3, most: 1}
      initiative: {points: 1, most: 2}
      willpower: {points: 1, most: 2}
      intelligence: {points: 1, most: 2}
      wounds: {points: 1, most: 4}
      luck: {points: 2, most: 2}
  - id: quest.battle_levels.training
    kind: procedure
    name: Training
    text: Each level is paid for in gold. It brings the class's gains, and points that buy skills.
    gold: [200, 500, 1000, 1500, 2000, 2500, 3000, 3500, 4000]

  - op: change
    id: quest.race.human
    text: Middling in all things, with the most room to choose.
    points: 8
    stats:
      {move: 4, weapon_skill: 3, ballistic_skill: 5, strength: 3, toughness: 3,
       initiative: 3, attacks: 1, willpower: 3, intelligence: 3, wounds: 10, pinning: 5}
  - op: change
    id: quest.race.dwarf
    text: Tough, stubborn and slow.
    points: 6
    stats:
      {move: 4, weapon_skill: 4, ballistic_skill: 5, strength: 3, toughness: 4,
       initiative: 2, attacks: 1, willpower: 4, intelligence: 3, wounds: 11, pinning: 5}
  - op: change
    id: quest.race.elf
    text: Quick, clever and slight.
    points: 6
    stats:
      {move: 5, weapon_skill: 4, ballistic_skill: 4, strength: 3, toughness: 3,
       initiative: 5, attacks: 1, willpower: 3, intelligence: 4, wounds: 9, pinning: 3}
  - op: change
    id: quest.race.halfling
    text: Small, nimble and hard to frighten.
    points: 10
    stats:
      {move: 4, weapon_skill: 2, ballistic_skill: 4, strength: 2, toughness: 3,
       initiative: 5, attacks: 1, willpower: 4, intelligence: 3, wounds: 8, pinning: 3}
  - op: change
    id: quest.race.ogre
    text: Huge, and not much else.
    points: 2
    stats:
      {move: 5, weapon_skill: 3, ballistic_skill: 6, strength: 5, toughness: 4,
       initiative: 1, attacks: 1, willpower: 2, intelligence: 2, wounds: 14, pinning: 6}

  # From level 2, every class gains Wounds and points in step with its level.
  - op: change
    id: quest.class.academic
    points: 4
    effects:
      - {do: add, target: intelligence, amount: 1}
      - {do: add, target: willpower, amount: 1, when: ["level:2"]}
      - {do: add, target: intelligence, amount: 1, when: ["level:4"]}
      - {do: add, target: toughness, amount: 1, when: ["level:6"]}
      - {do: add, target: attacks, amount: 1, when: ["level:8"]}
      - &wounds {do: add, target: wounds, amount: battle_level, when: ["level:2"]}
      - &points {do: add, target: points, amount: battle_level, when: ["level:2"]}
      - *points
  - op: change
    id: quest.class.rogue
    points: 3
    effects:
      - {do: add, target: initiative, amount: 1}
      - {do: add, target: weapon_skill, amount: 1, when: ["level:2"]}
      - {do: add, target: luck, amount: 1, when: ["level:3"]}
      - {do: add, target: attacks, amount: 1, when: ["level:4"]}
      - {do: add, target: weapon_skill, amount: 1, when: ["level:6"]}
      - {do: add, target: attacks, amount: 1, when: ["level:9"]}
      - *wounds
      - *points
      - *points
  - op: change
    id: quest.class.fighter
    points: 2
    effects:
      - {do: add, target: weapon_skill, amount: 1}
      - {do: add, target: wounds, amount: 2}
      - {do: add, target: strength, amount: 1, when: ["level:2"]}
      - {do: add, target: attacks, amount: 1, when: ["level:3"]}
      - {do: add, target: toughness, amount: 1, when: ["level:5"]}
      - {do: add, target: weapon_skill, amount: 1, when: ["level:6"]}
      - {do: add, target: attacks, amount: 1, when: ["level:7"]}
      - *wounds
      - *wounds
      - *points
      - *points
  - op: change
    id: quest.class.ranger
    points: 2
    effects:
      - {do: add, target: ballistic_skill, amount: -1}
      - {do: add, target: wounds, amount: 1}
      - {do: add, target: weapon_skill, amount: 1, when: ["level:2"]}
      - {do: add, target: attacks, amount: 1, when: ["level:4"]}
      - {do: add, target: ballistic_skill, amount: -1, when: ["level:5"]}
      - {do: add, target: toughness, amount: 1, when: ["level:7"]}
      - {do: add, target: attacks, amount: 1, when: ["level:9"]}
      - *wounds
      - *wounds
      - *points
      - *points

  - id: quest.skill.shallyas_blessing
    kind: skill
    name: Shallya's Blessing
    text: Once an adventure, a touch heals 1d6 plus the battle level.
    cost: 0
    requires: [[priestess_of_shallya]]
    limit: {per: adventure}
    tables:
      - deed: true
        targets: one_or_self
        rows:
          - result: healed
            text: The blessing heals
            success: true
            then: [{to: targets, gain: wounds, amount: 1d6, plus: battle_level}]
  - id: quest.skill.dance_of_death
    kind: skill
    name: Dance of Death
    text: Melee blows at the wardancer are at -1 to hit.
    cost: 0
    requires: [[wardancer]]
    effects: [{do: add, target: to_be_hit, amount: -1, when: [melee]}]
  - id: quest.skill.slayer_oath
    kind: skill
    name: Slayer's Oath
    text: Melee blows at trolls, giants and great monsters roll one more damage die.
    cost: 0
    requires: [[slayer]]
    effects:
      - do: add_dice
        target: damage
        amount: 1
        when: [melee, ["foe_category:trolls", "foe_category:giants", "foe_category:great_monsters"]]
  - id: quest.skill.scarred_hide
    kind: skill
    name: Scarred Hide
    text: Each hit does 1 less damage.
    cost: 0
    requires: [[slayer]]
    effects: [{do: add, target: ignore_pain, amount: 1}]
  - id: quest.skill.sworn_blade
    kind: skill
    name: Sworn Blade
    text: Melee blows at daemons, the undead and Chaos Warriors are at +1 to hit.
    cost: 0
    requires: [[knight]]
    effects:
      - do: add
        target: to_hit
        amount: 1
        when: [melee, ["foe_category:daemons", "foe_category:undead", "foe_category:chaos_warriors"]]
  - op: change
    id: quest.career.priestess_of_shallya
    grants: [faithful, learned, no_armour, unique_weapon, shallyas_blessing]
    extras: null
  - op: change
    id: quest.career.wardancer
    grants: [athletic, ambidextrous, dual_weapon_fighting, no_armour, dance_of_death]
    extras: null
  - op: change
    id: quest.career.slayer
    grants: [courageous, hardcore_drinker, no_armour, no_ballistic_weapons, deathwish, slayer_oath, scarred_hide]
    extras: null
  - op: change
    id: quest.career.knight
    grants: [courageous, no_ballistic_weapons, austere, sworn_blade]
    extras: null

  - id: quest.table.loot
    kind: table
    name: Loot
    text: What a cleared room holds.
    dice: 1d6
    rows:
      - {range: 1-2, text: Dust and bones.}
      - {range: 3-5, text: "A pouch of {2d6*10} gold."}
      - {range: 6, text: A healing draught.}
