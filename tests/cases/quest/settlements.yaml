define:
  - &stats {willpower: 4, intelligence: 4, wounds: 10, pinning: 4}
  - &man {race: human, stats: *stats}
  - &new {ruleset: quest@1.1.0}
cases:
  - name: A bribe that cannot be paid keeps the warrior out, with the gold
    action: pass_time
    request: {actors: [{flaws: [diseased, fussy], gold: 5}], enter_settlement: true, days: 2}
    faces: [6]
    outcome: {turned_away: [actors.0], results: [{result: turned_away}]}
    sheets: {actors.0: {gold: 5}}
  - name: A settlement of no stated size is a town
    action: pass_time
    request: {actors: [{flaws: [fussy], gold: 300}], enter_settlement: true, days: 5}
    sheets: {actors.0: {gold: 250}}
  - name: The austere buy nothing in an alehouse
    action: trade
    request: {actor: {flaws: [austere], gold: 50}, price: 5, circumstances: [alehouse]}
    error: {code: rule_refused, rule: quest.flaw.austere}
  - name: Version 1.0.0 has no settlements
    action: visit
    request: {actor: *man, settlement: town}
    error: {code: rule_refused, rule: quest.time.settlements}

  - name: Each day in a town costs 2 and brings an event
    action: visit
    request: {<<: *new, actor: *man, settlement: town, days: 4}
    faces: [3, 3, 6, 5, 2, 2, 2, 4, 1, 2, 3]
    outcome: {results: [{result: quiet}, {result: windfall}, {result: robbed}, {result: brawl}]}
    sheets: {actor: {gold: 182, wounds: 7, settlement: town}}
    then:
      - action: rest
        request: {<<: *new, actor: $actor}
        faces: [3, 3]
        sheets: {actor: {gold: 180, wounds: 10, settlement: null}}
  - name: A city's shops roll three dice, and a wasted day shuts them
    action: visit
    request: {<<: *new, actor: *man, settlement: city}
    faces: [3, 3]
    sheets: {actor: {gold: 195}}
    then:
      - {action: trade, request: {<<: *new, actor: $actor, item: sword, stock: 9}, faces: [3, 3, 3], outcome: {success: true}}
      - {action: visit, request: {<<: *new, actor: $actor, settlement: city}, faces: [2, 3], outcome: {admitted: 1}}
      - {action: trade, request: {<<: *new, actor: $actor, item: axe}, error: {code: rule_refused, rule: quest.condition.day_lost}}
  - name: A 2 is expulsion, which lasts until a journey
    action: visit
    request: {<<: *new, actor: *man, settlement: village, days: 3}
    faces: [1, 1]
    outcome: {admitted: 1, expelled: 1, visitors: [{gold: -1}]}
    then:
      - {action: visit, request: {<<: *new, actor: $actor, settlement: village}, outcome: {admitted: 0}}
      - {action: travel, request: {<<: *new, actor: $actor, terrain: road}, faces: [3, 3], outcome: {days: 2}}
      - {action: visit, request: {<<: *new, actor: $actor, settlement: village}, faces: [3, 3], outcome: {admitted: 1}}
  - name: Whoever cannot pay for the day is thrown out
    action: visit
    request: {<<: *new, actor: {<<: *man, flaws: [fussy], gold: 9}, settlement: village}
    outcome: {expelled: 1}
  - name: Royal Blood is never thrown out
    action: visit
    request: {<<: *new, actor: {<<: *man, feats: [royal_blood], gold: 0}, settlement: town}
    faces: [1, 1]
    outcome: {expelled: 0}
    cites: [quest.feat.royal_blood]
  - name: Charismatic rolls the visit's first bad event again
    action: visit
    request: {<<: *new, actor: {<<: *man, feats: [charismatic]}, settlement: town, days: 2}
    faces: [1, 1, 3, 3, 1, 1]
    outcome: {results: [{result: quiet}, {result: expelled}]}
  - name: Streetwise is +1 in a city, and only there
    action: visit
    request: {<<: *new, actor: &wise {<<: *man, feats: [streetwise]}, settlement: city}
    faces: [2, 3]
    outcome: {results: [{result: quiet, total: 6}]}
    then:
      - {action: check, request: {<<: *new, actor: $actor, stat: willpower}, faces: [2], outcome: {total: 7}}
      - {action: trade, request: {<<: *new, actor: $actor, item: axe, stock: 4}, faces: [1, 1, 1], outcome: {total: 4}}
      - {action: visit, request: {<<: *new, actor: *wise, settlement: town}, faces: [2, 3], outcome: {results: [{total: 5}]}}
  - name: Unsophisticated is -1 in any settlement
    action: visit
    request: {<<: *new, actor: {<<: *man, flaws: [unsophisticated]}, settlement: village}
    faces: [1, 2]
    outcome: {results: [{result: expelled, total: 2}]}
  - name: A Birth Defect makes an outlaw, whose disguise needs 4 in a town
    action: visit
    request: {<<: *new, actor: {<<: *man, flaws: [birth_defect]}, companions: [{<<: *man, career: hedge_wizard}], settlement: town}
    faces: [3, 4, 3, 3]
    outcome: {visitors: [{admitted: false, gold: 0}, {admitted: true, gold: -2}]}
    cites: [quest.flaw.birth_defect, quest.career.hedge_wizard]
  - name: A Disguise Master adds 3
    action: visit
    request: {<<: *new, actor: {<<: *man, flaws: [birth_defect], feats: [disguise_master]}, settlement: city}
    faces: [2, 3, 3]
    outcome: {admitted: 1}
  - name: A Fashion Victim pays in a town, and not in a village
    action: visit
    request: {<<: *new, actor: &fop {<<: *man, flaws: [fashion_victim]}, settlement: town}
    faces: [4, 3, 3]
    sheets: {actor: {gold: 158}}
    then: [{action: visit, request: {<<: *new, actor: *fop, settlement: village}, faces: [3, 3], sheets: {actor: {gold: 199}}}]
  - name: A Bigot stays out of another race's settlement, as a phobia keeps others out
    action: visit
    request: {<<: *new, actor: &bigot {<<: *man, flaws: [bigot]}, settlement: town, race: dwarf}
    outcome: {admitted: 0}
    then:
      - {action: visit, request: {<<: *new, actor: *bigot, settlement: town}, faces: [3, 3], outcome: {admitted: 1}}
      - action: visit
        request: {<<: *new, actor: {<<: *man, flaws: ["phobia_elf_dwarf:elf"]}, settlement: town, race: elf}
        outcome: {admitted: 0}

  - name: A Bigot does not travel with a dwarf, nor does someone who fears them on Willpower 4
    action: travel
    request: {<<: *new, actor: npc:dwarf, companions: [*bigot], terrain: road}
    error: {code: rule_refused, rule: quest.flaw.bigot}
    then:
      - action: travel
        request: {<<: *new, actor: {<<: *man, flaws: ["phobia_elf_dwarf:dwarf"]}, companions: [npc:dwarf], terrain: road}
        error: {code: rule_refused, rule: quest.flaw.phobia_elf_dwarf}
  - name: On the road a 2 loses a day, and a 1 costs each warrior a toll
    action: travel
    request: {<<: *new, actor: *man, companions: [npc:elf], terrain: road}
    faces: [2, 1, 2, 6]
    outcome: {days: 3}
    sheets: {actor: {gold: 190}, companions.0: {gold: 170}}
  - name: The Well-Travelled guide the party on the road
    action: travel
    request: {<<: *new, actor: *man, companions: [{<<: *man, feats: [well_travelled]}], terrain: road}
    faces: [2, 2]
    outcome: {days: 2, guide: companions.0}
  - name: A Forest Walker is +1 in the forest, and not in the mountains
    action: travel
    request: {<<: *new, actor: &walker {<<: *man, feats: [forest_walker]}, terrain: forest}
    faces: [2, 1, 2]
    outcome: {days: 5, damage: 0}
    then:
      - action: travel
        request: {<<: *new, actor: *walker, terrain: mountains}
        faces: [2, 1, 3, 3, 3]
        outcome: {days: 7, damage: 3}
  - name: A fallen Forest Walker guides nobody
    action: travel
    request: {<<: *new, actor: *man, companions: [{<<: *walker, wounds: 0}], terrain: forest}
    faces: [2, 3, 3]
    outcome: {days: 5, guide: actor}
  - name: A Deathwish abandons no dungeon, and breaks away only for a harder fight
    action: travel
    request: {<<: *new, actor: &doomed {<<: *man, flaws: [deathwish]}, terrain: road, circumstances: [abandoning]}
    error: {code: rule_refused, rule: quest.flaw.deathwish}
    then:
      - {action: pinning, request: {<<: *new, actor: *doomed}, error: {code: rule_refused, rule: quest.flaw.deathwish}}
      - {action: pinning, request: {<<: *new, actor: *doomed, circumstances: [harder_fight]}, faces: [4], outcome: {success: true}}
      - {action: travel, request: {<<: *new, actor: *man, terrain: road, circumstances: [abandoning]}, faces: [3, 3], outcome: {days: 2}}
  - name: The Greedy give nothing away, though they spend, and can be looted
    action: give
    request: {<<: *new, giver: &miser {<<: *man, flaws: [greedy]}, receiver: *man, money: 5}
    error: {code: rule_refused, rule: quest.flaw.greedy}
    then:
      - {action: give, request: {<<: *new, giver: *miser, money: 5}, outcome: {money: 5}}
      - {action: give, request: {<<: *new, giver: {<<: *miser, wounds: 0}, receiver: *man, money: 5}, outcome: {money: 5}}
  - name: A Half-wit takes no test of the mind
    action: check
    request: {<<: *new, actor: &dolt {<<: *man, flaws: [half_wit]}, stat: intelligence}
    error: {code: rule_refused, rule: quest.flaw.half_wit}
    then: [{action: check, request: {<<: *new, actor: *dolt, stat: willpower}, faces: [3], outcome: {success: true}}]
