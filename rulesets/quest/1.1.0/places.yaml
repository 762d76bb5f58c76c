rules:
  - id: quest.time.settlements
    kind: procedure
    name: Settlements
    origin: assumed
    text: >-
      An outlaw gets in only if a d6 for disguise reaches the settlement's number. Each day a warrior pays its living
      cost and rolls a Settlement Event. One who cannot pay is thrown out. A journey or a new adventure ends the visit.
  - id: quest.condition.barred_from_town
    kind: condition
    name: Barred from Town
    origin: assumed
    text: Was turned away or thrown out, and enters no settlement until after a journey or a rest.
    lasts: adventure
    effects: [{do: forbid, target: enter}]
  - id: quest.settlement.village
    kind: settlement
    name: Village
    origin: assumed
    text: Cheap, and poorly stocked. Nobody looks hard at a stranger.
    size: village
    race: human
    living_cost: 1
    stock_dice: 1
    disguise: 3
    tables: &events
      - dice: 2d6
        rows:
          - at_least: 11
            result: windfall
            text: A day's work pays well
            success: true
            then: [{gain: gold, amount: 1d6*5}]
          - {at_least: 6, result: quiet, text: Nothing of note happens, success: true}
          - {at_least: 5, result: wasted, text: The day goes in waiting on an official, then: [{impose: day_lost}]}
          - {at_least: 4, result: robbed, text: A purse is cut, then: [{lose: gold, amount: 1d6*5}]}
          - {at_least: 3, result: brawl, text: A quarrel comes to blows, then: [{lose: wounds, amount: 1d3}]}
          - {result: expelled, text: The watch wants the warrior gone, then: [{expel: true}]}
  - id: quest.settlement.town
    kind: settlement
    name: Town
    origin: assumed
    text: It has a market and a gate.
    size: town
    race: human
    living_cost: 2
    stock_dice: 2
    disguise: 4
    tables: *events
  - id: quest.settlement.city
    kind: settlement
    name: City
    origin: assumed
    text: Dear, well stocked and well watched.
    size: city
    race: human
    living_cost: 5
    stock_dice: 3
    disguise: 5
    tables: *events

  - id: quest.time.travel
    kind: procedure
    name: Travel
    origin: assumed
    text: >-
      For each day of a journey, whoever knows the country best rolls a hazard for the whole party. Warriors who cannot
      share a party do not set out together.
  - id: quest.terrain.road
    kind: terrain
    name: Road
    origin: assumed
    text: Settled lands.
    days: 2
    tables:
      - dice: 1d6
        targets: any
        rows:
          - &quiet {at_least: 3, result: quiet, text: The miles go by, success: true}
          - {at_least: 2, result: delayed, text: A bridge is down and a day is lost, value: 1}
          - {result: toll, text: Robbers take a toll from each, then: [{to: targets, lose: gold, amount: 1d6*5}]}
  - id: quest.terrain.forest
    kind: terrain
    name: Forest
    origin: assumed
    text: Woodland, with few paths.
    days: 3
    tables:
      - dice: 1d6
        targets: any
        rows:
          - *quiet
          - {at_least: 2, result: delayed, text: The path gives out and two days are lost, value: 2}
          - {result: mauled, text: Wolves find the camp, then: [{to: targets, lose: wounds, amount: 1d3}]}
  - id: quest.terrain.mountains
    kind: terrain
    name: Mountains
    origin: assumed
    text: High passes.
    days: 4
    tables:
      - dice: 1d6
        targets: any
        rows:
          - *quiet
          - {at_least: 2, result: delayed, text: Snow shuts the pass for three days, value: 3}
          - {result: rockfall, text: Rocks come down, then: [{to: targets, lose: wounds, amount: 1d3}]}

  - id: quest.circumstance.abandoning
    kind: circumstance
    name: Abandoning
    automation: assisted
    text: The party would leave a dungeon before the adventure is over.
  - id: quest.circumstance.harder_fight
    kind: circumstance
    name: Harder fight
    automation: assisted
    text: The warrior would break from pinning to reach a worse foe.
