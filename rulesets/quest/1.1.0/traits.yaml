rules:
  - op: change
    id: quest.feat.streetwise
    automation: full
    text: At an advantage in cities.
    assumed: ["There, tests, Settlement Events, stock rolls and disguises are at +1."]
    effects:
      - {do: add, target: check, amount: 1, when: [city, [characteristic_test, settlement_event]]}
      - {do: add, target: stock, amount: 1, when: [city]}
      - {do: add, target: disguise, amount: 1, when: [city]}
  - op: change
    id: quest.feat.well_travelled
    automation: full
    text: At an advantage on journeys through settled lands.
    assumed: ["The party's hazard rolls on the road are at +1."]
    effects:
      - {do: add, target: check, amount: 1, when: ["terrain:road"]}
  - op: change
    id: quest.feat.forest_walker
    automation: full
    text: At an advantage on journeys through woodland.
    assumed: ["The party's hazard rolls in a forest are at +1."]
    effects:
      - {do: add, target: check, amount: 1, when: ["terrain:forest"]}
  - op: change
    id: quest.feat.disguise_master
    automation: full
    text: Can pass unnoticed in most crowds.
    assumed: ["An outlaw's disguise is at +3. Anything else is as the GM allows."]
    effects:
      - {do: add, target: disguise, amount: 3}
  - op: change
    id: quest.feat.royal_blood
    effects:
      - {do: add, target: stock, amount: 1, unless: [special_location], group: blood}
      - {do: forbid, target: expulsion}
  - op: change
    id: quest.feat.charismatic
    automation: full
    assumed: ["The visit's first bad event is the one that is rolled again."]
    effects:
      - {do: allow, target: reroll_event}
  - op: change
    id: quest.flaw.unsophisticated
    automation: full
    text: Conspicuous and easily fooled in settlements.
    assumed: ["There, tests, Settlement Events, stock rolls and disguises are at -1."]
    effects:
      - {do: add, target: check, amount: -1, when: [[village, town, city], [characteristic_test, settlement_event]]}
      - {do: add, target: stock, amount: -1, when: [[village, town, city]]}
      - {do: add, target: disguise, amount: -1}
  - op: change
    id: quest.flaw.birth_defect
    automation: full
    assumed: ["An outlaw enters a settlement only in disguise."]
    effects:
      - {do: allow, target: outlawed}
  - op: change
    id: quest.career.hedge_wizard
    effects:
      - {do: allow, target: outlawed}
    extras: null
  - op: change
    id: quest.flaw.fashion_victim
    automation: full
    text: Every visit to town means new clothes.
    assumed: ["They cost 1d6 x 10 gold, in a town or a city."]
    tables:
      - trigger: admitted
        when: [[town, city]]
        rows: [{result: dressed, text: The latest fashion is bought, then: [{lose: gold, amount: 1d6*10}]}]
  - op: change
    id: quest.flaw.greedy
    automation: full
    assumed: ["Bandages and food can still be used on a companion."]
    effects:
      - {do: forbid, target: give}
  - op: change
    id: quest.flaw.half_wit
    automation: full
    assumed: ["The warrior takes no test of Intelligence or knowledge."]
    effects:
      - {do: forbid, target: check, when: [[intellectual, knowledge, identifying, "stat:intelligence"]]}
  - op: change
    id: quest.flaw.deathwish
    automation: full
    effects:
      - {do: forbid, target: break_pinning, unless: [harder_fight]}
      - {do: forbid, target: travel, when: [abandoning]}
  - op: change
    id: quest.flaw.bigot
    automation: full
    effects:
      - {do: forbid, target: companion, unless: [same_race]}
      - {do: forbid, target: enter, unless: [same_race]}
  - op: change
    id: quest.flaw.phobia_elf_dwarf
    effects:
      - {do: at_least, target: companion_willpower, amount: 5, when: ["foe_race:$choice"]}
      - {do: allow, target: automatic_fear, when: ["foe_race:$choice"]}
      - {do: forbid, target: enter, when: ["foe_race:$choice"]}
