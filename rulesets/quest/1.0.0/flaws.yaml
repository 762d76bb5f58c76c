rules:
  - id: quest.flaw.phobia_monster
    kind: flaw
    name: Phobia (Monster Race)
    aliases: [Phobia (Monster)]
    text: Psychology tests against a chosen category are at -1. If such a monster forces none, a 1 on a bare d6 is Fear.
    assumed: ["It can be taken for several categories, but counts once against any monster."]
    gain: 3
    choice: {of: category, kind: monster_category}
    repeatable: true
    effects:
      - {do: add, target: psychology, amount: -1, when: ["foe_category:$choice"], group: phobia}
      - {do: set, target: phobia, amount: 1, when: ["foe_category:$choice"]}
  - id: quest.flaw.phobia_darkness
    kind: flaw
    name: Phobia (Darkness)
    text: Off the light's board section and over 3 squares from it, a Willpower test of 7 is needed or the turn is lost.
    assumed: ["The roll on the escape table comes on a natural 1. That table is not in this ruleset."]
    gain: 2
    classes: [academic, fighter]
    tables:
      - test: willpower
        difficulty: 7
        rows:
          - {natural: 1, result: flees, text: Roll on the escape table}
          - {result: acts, text: The warrior moves as usual, success: true}
          - {result: frozen, text: The turn is lost, then: [{impose: turn_lost}]}
  - id: quest.flaw.phobia_fire
    kind: flaw
    name: Phobia (Fire)
    automation: assisted
    text: It takes a Willpower test to go near fire (6), start one (7) or attack something ablaze (8).
    assumed: ["The failure that loses the turn is a natural 1."]
    gain: 1
    classes: [academic, rogue, fighter]
    tables:
      - when: [attacking_fire]
        test: willpower
        difficulty: 8
        rows: &fire
          - {natural: 1, result: frozen, text: The turn is lost, then: [{impose: turn_lost}]}
          - {result: acts, text: The warrior goes ahead, success: true}
          - {result: balks, text: The warrior must do something else}
      - {when: [starting_fire], test: willpower, difficulty: 7, rows: *fire}
      - {when: [near_fire], test: willpower, difficulty: 6, rows: *fire}
  - id: quest.flaw.phobia_magic
    kind: flaw
    name: Phobia (Magic)
    text: Any arcane spell cast on the warrior brings 2d6 turns of Fear on a 5+. The warrior can cast none.
    assumed: &magic_fear [There is one roll a spell. The Fear is -1 to hit anything. Prayers and songs do not cause it.]
    gain: 3
    classes: [rogue, fighter]
    conflicts: [arcane_sight, fear_of_magic]
    effects: [{do: forbid, target: cast, when: [arcane]}]
    tables: &spooked
      - trigger: arcane_spell
        dice: 1d6
        rows:
          - {at_least: 5, result: afraid, text: The magic brings Fear, then: [{impose: spooked, amount: 2d6}]}
          - {result: calm, text: The warrior keeps calm, success: true}
  - id: quest.flaw.phobia_crowds
    kind: flaw
    name: Phobia (Crowds)
    automation: assisted
    text: Going out takes a daily Willpower test of 6 in a village, 7 in a town or 8 in a city.
    gain: 1
    classes: [academic, ranger]
    limit: {per: day}
    tables:
      - trigger: new_day
        when: [city]
        test: willpower
        difficulty: 8
        rows: &crowds
          - {result: goes_out, text: The warrior goes out, success: true}
          - {result: stays_in, text: The warrior stays indoors all day, then: [{impose: day_lost}]}
      - {trigger: new_day, when: [town], test: willpower, difficulty: 7, rows: *crowds}
      - {trigger: new_day, when: [village], test: willpower, difficulty: 6, rows: *crowds}
  - id: quest.flaw.phobia_elf_dwarf
    kind: flaw
    name: Phobia (Elf/Dwarf)
    text: >-
      Sharing a party with the chosen race needs Willpower 5, and stepping next to one a test of 7. Its settlements are
      shunned, and its monsters always cause Fear.
    assumed: ["It names one race, not the warrior's own. Dark Elves count as elves, and Chaos Dwarfs as dwarfs."]
    gain: 2
    classes: [academic, fighter]
    choice: {of: race, among: [elf, dwarf]}
    repeatable: true
    not_own_race: true
    effects:
      - {do: at_least, target: companion_willpower, amount: 5, when: ["foe_race:$choice"]}
      - {do: allow, target: automatic_fear, when: ["foe_race:$choice"]}
    tables: &approach
      - test: willpower
        difficulty: 7
        rows:
          - {result: approaches, text: The warrior can step next to them, success: true}
          - {result: keeps_away, text: The warrior keeps away}
  - id: quest.flaw.phobia_ogre
    kind: flaw
    name: Phobia (Ogre)
    text: >-
      Sharing a party with an ogre needs Willpower 6, and stepping next to one a test of 7. The warrior will not parley
      with ogres, and they always cause Fear.
    assumed: [An ogre cannot take it.]
    gain: 3
    not_races: [ogre]
    effects:
      - {do: at_least, target: companion_willpower, amount: 6, when: ["foe_race:ogre"]}
      - {do: allow, target: automatic_fear, when: ["foe_race:ogre"]}
    tables: *approach
  - id: quest.flaw.coward
    kind: flaw
    name: Coward
    text: Psychology tests are at -1.
    gain: 2
    classes: [academic, rogue]
    effects: [{do: add, target: psychology, amount: -1}]
  - id: quest.flaw.no_ballistic_weapons
    kind: flaw
    name: No Ballistic Weapons
    aliases: [No Ballistic]
    text: The warrior never uses a missile weapon.
    assumed: [That covers throwing.]
    gain: 3
    classes: [academic, fighter]
    effects: [{do: forbid, target: wield, when: [missile]}]
  - id: quest.flaw.no_armour
    kind: flaw
    name: No Armour
    aliases: [No Armor]
    text: The warrior wears no armor. Tattoos, runes and talismans do not count.
    assumed: [Helmets and shields are armor.]
    gain: 5
    classes: [academic, rogue, ranger]
    conflicts: [armour_restriction]
    effects: [{do: forbid, target: wear}, {do: at_most, target: armor, amount: 0}]
  - id: quest.flaw.no_bladed_weapons
    kind: flaw
    name: No Bladed Weapons
    text: The warrior uses nothing that cuts or stabs, nor arrows or bolts.
    gain: 3
    effects: [{do: forbid, target: wield, when: ["quality:bladed"]}]
  - id: quest.flaw.racial_restrictions
    kind: flaw
    name: Racial Restrictions
    text: An elf or dwarf who uses only generic goods and those of their own people, and lodges in their Quarter.
    gain: 3
    races: [elf, dwarf]
    effects: [{do: forbid, target: wield, when: [foreign]}, {do: forbid, target: wear, when: [foreign]}]
  - id: quest.flaw.fussy
    kind: flaw
    name: Fussy
    automation: assisted
    text: Living in a settlement costs at least 10 gold a day.
    gain: 2
    effects: [{do: at_least, target: living_cost, amount: 10, when: [[village, town, city]]}]
  - id: quest.flaw.unlikely_leader
    kind: flaw
    name: Unlikely Leader
    text: The warrior is never the leader.
    gain: 1
    classes: [academic, rogue, fighter]
    effects: [{do: forbid, target: lead}]
  - id: quest.flaw.unsubtle
    kind: flaw
    name: Unsubtle
    text: Ambush rolls are at +1.
    assumed: ["The bonus goes to the monsters, once for the whole party."]
    gain: 1
    classes: [academic, fighter]
    effects: [{do: add, target: be_ambushed, amount: 1}]
  - id: quest.flaw.poverty
    kind: flaw
    name: Poverty
    text: Gold beyond 4000, plus 500 a battle level, is thrown away.
    assumed: ["The first level counts, so the cap starts at 4500."]
    gain: 3
    classes: [academic, fighter, ranger]
    effects: [{do: set, target: gold_cap, amount: 4000}, {do: set, target: gold_cap_per_level, amount: 500}]
  - id: quest.flaw.deathwish
    kind: flaw
    name: Deathwish
    automation: reminder
    text: The warrior shirks no fight and quits no dungeon early, but may break from pinning to find a worse foe.
    gain: 4
    classes: [fighter]
  - id: quest.flaw.armour_restriction
    kind: flaw
    name: Armour Restriction
    aliases: [Armor Restriction]
    text: Armour is capped at 1, 2 or 3, which yields 3, 2 or 1 points.
    assumed: ["The cap is on the total of suit, helmet and shield."]
    gain: 0
    gain_by_choice: {"1": 3, "2": 2, "3": 1}
    choice: {of: cap, among: ["1", "2", "3"]}
    effects: [{do: at_most, target: armor, amount: $choice}]
  - id: quest.flaw.unique_weapon
    kind: flaw
    name: Unique Weapon
    text: The warrior starts with one chosen weapon, and uses no other.
    gain: 5
    choice: {of: weapon, kind: weapon}
    effects: [{do: forbid, target: wield, unless: ["weapon:$choice"]}]
  - id: quest.flaw.selfish
    kind: flaw
    name: Selfish
    text: Parting with food or a bandage takes a Willpower test of 7.
    gain: 3
    tables:
      - trigger: giving_supplies
        test: willpower
        difficulty: 7
        rows:
          - {result: shares, text: The warrior hands it over, success: true}
          - {result: keeps, text: The warrior will not part with it}
  - id: quest.flaw.glutton
    kind: flaw
    name: Glutton
    text: On eating or sharing food, a 1-3 means one more provision is eaten, even if it was the one being given.
    assumed: [The extra provision heals as usual.]
    gain: 3
    tables:
      - trigger: handling_food
        dice: 1d6
        difficulty: 4
        rows:
          - {result: resists, text: Nothing more is eaten, success: true}
          - {result: gorges, text: The warrior wolfs down a provision, then: [{consume: provision}]}
  - id: quest.flaw.alcoholic
    kind: flaw
    name: Alcoholic
    automation: assisted
    text: In a settlement it takes a Willpower test to stay out of the alehouse. The warrior never leaves without drink.
    assumed: ["The test is daily, and needs 7."]
    gain: 3
    classes: [rogue, fighter, ranger]
    conflicts: [austere]
    limit: {per: day}
    tables:
      - trigger: new_day
        when: [[village, town, city]]
        test: willpower
        difficulty: 7
        rows:
          - {result: sober, text: The warrior stays out of the alehouse, success: true}
          - {result: alehouse, text: The warrior heads for the alehouse}
  - id: quest.flaw.unsophisticated
    kind: flaw
    name: Unsophisticated
    automation: reminder
    text: Conspicuous and easily fooled in settlements.
    gain: 2
    classes: [academic, fighter, ranger]
  - id: quest.flaw.half_wit
    kind: flaw
    name: Half-wit
    automation: reminder
    text: No help with puzzles, and slow to understand or be understood.
    gain: 4
    classes: [fighter]
  - id: quest.flaw.diseased
    kind: flaw
    name: Diseased
    text: Starting Wounds are 1 lower, and getting into a settlement costs 1d6 x 10 gold.
    gain: 3
    limit: {per: visit}
    effects: [{do: add, target: wounds, amount: -1}]
    tables:
      - trigger: enter_settlement
        rows: [{result: bribes, text: The guards want a bribe, then: [{lose: gold, amount: 1d6*10}]}]
  - id: quest.flaw.birth_defect
    kind: flaw
    name: Birth Defect
    automation: reminder
    text: Taken for a mutant, and so Outlawed.
    gain: 2
  - id: quest.flaw.unlucky
    kind: flaw
    name: Unlucky
    text: A d6 picks a number for the adventure. When the events die shows it, the warrior rolls at -1.
    assumed: ["The penalty lasts that turn and lowers totals, not natural faces, nor the length or harm of a mishap."]
    gain: 3
    limit: {per: adventure}
    effects: [{do: add, target: roll, amount: -1, when: [jinxed]}]
    tables:
      - trigger: new_adventure
        rows: [{result: jinxed, text: A number is jinxed, then: [{gain: unlucky_number, amount: 1d6}]}]
  - id: quest.flaw.weak_willed
    kind: flaw
    name: Weak Willed
    text: Willpower is 2 lower.
    gain: 4
    effects: [{do: add, target: willpower, amount: -2}]
  - id: quest.flaw.dim
    kind: flaw
    name: Dim
    text: Intellectual rolls are at -1, and the warrior cannot identify objects.
    assumed: [Every Intelligence test is intellectual.]
    gain: 1
    classes: [rogue, fighter, ranger]
    effects:
      - {do: add, target: check, amount: -1, when: [[intellectual, knowledge, "stat:intelligence"]]}
      - {do: forbid, target: check, when: [identifying]}
  - id: quest.flaw.slow
    kind: flaw
    name: Slow
    text: The warrior acts last, whatever their Initiative.
    assumed: ["Last of the warriors, but still before the monsters."]
    gain: 2
    effects: [{do: at_most, target: turn_order, amount: -1}]
  - id: quest.flaw.clumsy
    kind: flaw
    name: Clumsy
    automation: assisted
    text: Delicate handiwork is at -1.
    gain: 1
    classes: [academic, fighter]
    effects: [{do: add, target: check, amount: -1, when: [delicate]}]
  - id: quest.flaw.weak_constitution
    kind: flaw
    name: Weak Constitution
    automation: assisted
    text: A poison or disease that is not magical does twice the harm.
    gain: 2
    effects: [{do: multiply, target: damage_taken, amount: 2, when: [[poison, disease]], unless: [magical]}]
  - id: quest.flaw.bigot
    kind: flaw
    name: Bigot
    automation: assisted
    text: The warrior neither travels with other races nor visits their settlements.
    gain: 3
    at_odds_with: [phobia_elf_dwarf, phobia_ogre]
    effects: [{do: forbid, target: companion, unless: [same_race]}]
  - id: quest.flaw.paranoid
    kind: flaw
    name: Paranoid
    text: When ambushed, a d6 of 2-3 loses the warriors' phase, and a 1 loses 1d3 turns.
    gain: 3
    tables:
      - trigger: ambushed
        dice: 1d6
        difficulty: 4
        rows:
          - {result: fights, text: The warrior fights as usual, success: true}
          - {at_least: 2, result: panics, text: The warrior panics and loses the phase, then: [{impose: turn_lost}]}
          - {result: catatonic, text: The warrior is catatonic, then: [{impose: turn_lost, amount: 1d3}]}
  - id: quest.flaw.curious
    kind: flaw
    name: Curious
    automation: reminder
    text: The warrior explores and meddles at every chance.
    gain: 2
  - id: quest.flaw.fear_of_magic
    kind: flaw
    name: Fear of Magic
    text: Any arcane spell cast on the warrior brings 2d6 turns of Fear on a 5+.
    assumed: *magic_fear
    gain: 2
    classes: [rogue, fighter]
    tables: *spooked
  - id: quest.flaw.greedy
    kind: flaw
    name: Greedy
    automation: reminder
    text: No loans, gifts or alms. Even companions must pay for treasure.
    gain: 2
  - id: quest.flaw.inflexible
    kind: flaw
    name: Inflexible
    text: The warrior finishes each task before starting another, and never breaks from pinning.
    gain: 1
    effects: [{do: forbid, target: break_pinning}]
  - id: quest.flaw.loud
    kind: flaw
    name: Loud
    text: A second events die is rolled. A match brings an Unexpected Event, and a pair of 1s brings two.
    assumed: [Each loud warrior rolls one each turn.]
    gain: 3
    classes: [academic, fighter]
    effects: [{do: add, target: event_dice, amount: 1}]
  - id: quest.flaw.austere
    kind: flaw
    name: Austere
    automation: assisted
    text: The warrior stays out of alehouses, gambling houses and the like.
    gain: 1
    effects: [{do: forbid, target: check, when: [[alehouse, gambling]]}]
  - id: quest.flaw.absent_minded
    kind: flaw
    name: Absent Minded
    automation: assisted
    text: Each day in a settlement is wasted on a d6 of 1.
    gain: 2
    limit: {per: day}
    tables:
      - trigger: new_day
        when: [[village, town, city]]
        dice: 1d6
        difficulty: 2
        rows:
          - {result: remembers, text: The day goes as planned, success: true}
          - {result: forgets, text: The day is wasted, then: [{impose: day_lost}]}
  - id: quest.flaw.lightweight
    kind: flaw
    name: Lightweight
    automation: assisted
    text: Alehouse rolls are at -1.
    gain: 1
    effects: [{do: add, target: check, amount: -1, when: [alehouse]}]
  - id: quest.flaw.fashion_victim
    kind: flaw
    name: Fashion Victim
    automation: reminder
    text: Every visit to town means new clothes, at the GM's price.
    gain: 2
