define:
  - &plain {warrior: 4, rogue: 3, mage: 3}
  - &mage {attributes: {warrior: 2, rogue: 2, mage: 6}, spells: [air_walk]}
  - &raging {attributes: *plain, race: orc, conditions: [{name: berserk}], weapons: [axe], gear: {healing_potion: 1}}
  - &asleep {attributes: *plain, talents: [sixth_sense], conditions: [{name: unconscious}]}
  - &rage {code: rule_refused, rule: wrm.berserker.targeting}
  - &out {code: rule_refused, rule: wrm.condition.unconscious}
cases:
  - name: The raging and the unconscious give nothing to a ritual
    action: ritual
    request: {spell: air_walk, minutes: 15, participants: [{actor: *mage, mana: 0}, {actor: *raging}]}
    error: *rage
    then:
      - {action: ritual, request: {spell: air_walk, minutes: 15, participants: [{actor: *mage}, {actor: *asleep}]}, error: *out}
  - name: The raging do not shop, sell, advance or nurse
    action: buy
    request: {actor: *raging, item: rope}
    error: *rage
    then:
      - {action: sell, request: {actor: *raging, item: axe}, error: *rage}
      - {action: advance, request: {actor: *raging, improve: rogue}, error: *rage}
      - {action: heal, request: {healer: *raging, target: *mage, item: healing_potion}, error: *rage}
  - name: The unconscious have no Sixth Sense, and oppose nobody
    action: surprise
    request: {actor: *asleep}
    outcome: {surprised: true}
    then:
      - {action: check, request: {actor: *mage, attribute: rogue, opponent: {actor: *asleep, attribute: mage}}, error: *out}
  - name: HP and mana fall with their maximums
    house:
      rules:
        - id: wrm.condition.withered
          kind: condition
          name: Withered
          effects: [{do: add, target: max_hp, amount: -3}, {do: add, target: max_mana, amount: -5}]
    action: condition
    request: {targets: [{attributes: *plain}], add: withered}
    sheets: {targets.0: {hp: 7, mana: 1}}
