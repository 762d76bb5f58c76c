rules:
  - id: quest.feat.well_connected
    kind: feat
    name: Well-Connected
    text: Stock rolls are at +1.
    cost: 1
    effects: [{do: add, target: stock, amount: 1}]
  - id: quest.feat.ambidextrous
    kind: feat
    name: Ambidextrous
    aliases: [Ambidexterity]
    text: A second one-handed weapon adds an attack, at -1 Weapon Skill unless the warrior has Dual-Weapon Fighting.
    cost: 3
    classes: [rogue, fighter, ranger]
    gear: one_handed
    effects: [{do: add, target: second_weapon, amount: 1}]
  - id: quest.feat.good_singing_voice
    kind: feat
    name: Good Singing Voice
    text: Opens the musical career.
    assumed: [It is the musical feat that a Bard needs.]
    cost: 2
    classes: [academic, rogue, ranger]
  - id: quest.feat.lucky
    kind: feat
    name: Lucky
    text: Each adventure brings 1d6 more Luck.
    assumed: [Unspent points do not carry over.]
    cost: 4
    at_odds_with: [unlucky]
    limit: {per: adventure}
    tables:
      - trigger: new_adventure
        rows: [{result: lucky, text: Fortune smiles, success: true, then: [{gain: luck, amount: 1d6}]}]
  - id: quest.feat.bravado
    kind: feat
    name: Bravado
    text: Psychology tests are at +1 until one is failed, and then not again in that dungeon.
    cost: 2
    at_odds_with: [coward]
    limit: {per: adventure}
    effects: [{do: add, target: psychology, amount: 1, unless: ["spent:bravado"]}]
    tables:
      - trigger: failed_psychology
        rows: [{result: lost, text: The bonus is gone for this dungeon}]
  - id: quest.feat.courageous
    kind: feat
    name: Courageous
    text: Psychology tests are at +1.
    cost: 3
    classes: [fighter, ranger]
    effects: [{do: add, target: psychology, amount: 1}]
  - id: quest.feat.faithful
    kind: feat
    name: Faithful
    text: Gives 1d6 Faith Points, and a vendetta against other faiths and users of magic.
    assumed: [The points are rolled each adventure. What one buys is for the GM to say.]
    cost: 4
    classes: [academic, ranger]
    tables:
      - costs: faith
        rows: [{result: spent, text: A Faith Point is spent, success: true}]
      - trigger: new_adventure
        rows: [{result: renewed, text: Faith is renewed, success: true, then: [{gain: faith, amount: 1d6}]}]
  - id: quest.feat.natural_leader
    kind: feat
    name: Natural Leader
    text: May take the lead at any time, and act before the rest.
    assumed: [The warrior leads unless another is named as leader.]
    cost: 1
    classes: [fighter, ranger]
    conflicts: [unlikely_leader, slow]
    effects: [{do: add, target: turn_order, amount: 1}]
  - id: quest.feat.inspiring
    kind: feat
    name: Inspiring
    text: While this warrior passes psychology tests, the others on the board section take theirs at +1.
    assumed: [The inspiring warrior rolls first. Several give +1 in all.]
    cost: 3
    effects: [{do: add, target: allies_psychology, amount: 1}]
  - id: quest.feat.athletic
    kind: feat
    name: Athletic
    automation: assisted
    text: Acrobatics are at +1. Once an adventure, Move is doubled for a turn.
    cost: 1
    limit: {per: adventure}
    effects: [{do: add, target: check, amount: 1, when: [acrobatic]}]
    tables:
      - deed: true
        rows: [{result: sprints, text: Move is doubled this turn, success: true, then: [{impose: sprinting}]}]
  - id: quest.feat.streetwise
    kind: feat
    name: Streetwise
    automation: reminder
    text: At an advantage in cities. The GM sets the bonus.
    cost: 2
    at_odds_with: [unsophisticated]
  - id: quest.feat.well_travelled
    kind: feat
    name: Well-Travelled
    automation: reminder
    text: At an advantage on journeys through settled lands. The GM sets the bonus.
    cost: 2
  - id: quest.feat.forest_walker
    kind: feat
    name: Forest Walker
    automation: reminder
    text: At an advantage on journeys through woodland. The GM sets the bonus.
    cost: 2
  - id: quest.feat.learned
    kind: feat
    name: Learned
    automation: assisted
    text: Tests of knowledge and languages, and to identify things, are at +1.
    cost: 1
    at_odds_with: [dim, half_wit]
    effects: [{do: add, target: check, amount: 1, when: [[knowledge, identifying]]}]
  - id: quest.feat.strong_willed
    kind: feat
    name: Strong Willed
    text: Willpower is 2 higher. The warrior may enter a Battle of Wills, which the GM runs.
    cost: 4
    at_odds_with: [weak_willed]
    effects: [{do: add, target: willpower, amount: 2}]
  - id: quest.feat.arcane_sight
    kind: feat
    name: Arcane Sight
    text: Opens the careers that cast arcane spells.
    assumed: [Without such a career it does nothing.]
    cost: 3
  - id: quest.feat.disbelief_in_magic
    kind: feat
    name: Disbelief in Magic
    text: Spells are resisted on a 6. The warrior can never cast.
    assumed: ["It is rolled against friendly arcane spells too, and it bars prayers and songs as well."]
    cost: 4
    classes: [rogue, fighter]
    conflicts: [arcane_sight]
    effects: [{do: set, target: magic_resistance, amount: 6}, {do: forbid, target: cast}]
  - id: quest.feat.supremely_aware
    kind: feat
    name: Supremely Aware
    text: A 6 cancels an ambush.
    cost: 2
    classes: [rogue, ranger]
    effects: [{do: set, target: foil_ambush, amount: 6}]
  - id: quest.feat.noble_blood
    kind: feat
    name: Noble Blood
    text: Stock rolls at traders are at +1, and noble establishments are open to the warrior.
    assumed: [Traders are the ordinary shops.]
    cost: 2
    effects: [{do: add, target: stock, amount: 1, unless: [special_location], group: blood}]
  - id: quest.feat.royal_blood
    kind: feat
    name: Royal Blood
    text: All that Noble Blood gives, and no settlement can expel the warrior.
    assumed: [With Noble Blood too the bonus counts once.]
    cost: 3
    at_odds_with: [noble_blood]
    effects: [{do: add, target: stock, amount: 1, unless: [special_location], group: blood}]
  - id: quest.feat.charismatic
    kind: feat
    name: Charismatic
    automation: assisted
    text: Once a visit, a Settlement Event is rolled again. People take to the warrior.
    cost: 1
    limit: {per: visit}
    tables:
      - rows: [{result: reroll, text: Roll the Settlement Event again, success: true}]
  - id: quest.feat.trap_master
    kind: feat
    name: Trap Master
    text: A trap is found and disarmed on a 6, or on 5+ during a declared search.
    assumed: [One roll both finds and disarms.]
    cost: 2
    tables:
      - when: [searching]
        dice: 1d6
        difficulty: 5
        rows: &trap
          - {result: disarmed, text: The trap is found and disarmed, success: true}
          - {result: missed, text: The trap goes unnoticed}
      - {dice: 1d6, difficulty: 6, rows: *trap}
  - id: quest.feat.robust
    kind: feat
    name: Robust
    automation: assisted
    text: A 6 saves against a poison or disease that is not magical.
    cost: 2
    classes: [fighter, ranger]
    at_odds_with: [weak_constitution]
    tables:
      - trigger: hazard
        when: [[poison, disease]]
        unless: [magical]
        dice: 1d6
        difficulty: 6
        rows:
          - {result: saved, text: It is shrugged off, success: true}
          - {result: affected, text: It takes hold}
  - id: quest.feat.expert
    kind: feat
    name: Expert
    text: One more attack a turn against a chosen category of monster.
    assumed: ["It can be taken for several categories, but counts once against any monster."]
    cost: 3
    choice: {of: category, kind: monster_category}
    repeatable: true
    effects: [{do: add, target: attacks, amount: 1, when: ["foe_category:$choice"], group: expert}]
  - id: quest.feat.cave_vision
    kind: feat
    name: Cave-Vision
    automation: reminder
    text: Can stray two squares from the lantern without being lost in the dark.
    cost: 3
    classes: [rogue, ranger]
  - id: quest.feat.treasure_allocation
    kind: feat
    name: Treasure Allocation
    text: A Willpower test of 7 makes a companion trade treasure this warrior can use for an item this warrior cannot.
    assumed: [With Treasure Reallocation too there is still one attempt.]
    cost: 2
    at_odds_with: [treasure_reallocation]
    tables:
      - test: willpower
        difficulty: 7
        rows:
          - {result: swapped, text: The swap is forced, success: true}
          - {result: refused, text: The companion keeps the treasure}
  - id: quest.feat.disguise_master
    kind: feat
    name: Disguise Master
    automation: reminder
    text: Can pass unnoticed in most crowds, as the GM allows.
    cost: 2
    classes: [rogue, ranger]
  - id: quest.feat.hardcore_drinker
    kind: feat
    name: Hardcore Drinker
    automation: assisted
    text: Alehouse rolls are at +1.
    cost: 1
    classes: [rogue, fighter, ranger]
    at_odds_with: [lightweight]
    effects: [{do: add, target: check, amount: 1, when: [alehouse]}]
