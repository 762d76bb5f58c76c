# Prices, items and cures, which only the starter has.
define:
  - &starter {ruleset: modos-starter}
  - &refused {code: rule_refused, rule: modos.possessions}
  - &ill {conditions: [{kind: diseased, disease: fog_eye}, {kind: poisoned, rounds: 3}, {kind: poisoned, rounds: 1}]}
cases:
  - name: What is bought is paid for, weighs, and is equipped if there is room
    action: buy
    request: {<<: *starter, actor: {coins: 100}, items: [{name: sword, count: 2}, {name: rations, count: 3}], item: leather}
    outcome: {cost: 58, coins: 42, encumbered: false}
    sheets: {actor: {weapons: [sword], stowed: [{weapon: sword, count: 1}], armor: boiled_leather, items: [{name: Rations, count: 3}], derived: {weight: 26}}}
    then:
      - {action: buy, request: {<<: *starter, actor: $actor, item: scale_coat}, sheets: {actor: {armor: boiled_leather, coins: 7}}}
      - {action: buy, request: {<<: *starter, actor: $actor, item: spear}, error: {<<: *refused, says: costs 10 coins}}
      - {action: buy, request: {<<: *starter, actor: $actor, items: [{name: torch, count: 3}]}, outcome: {encumbered: true}, cites: [modos.encumbered]}
      - {action: sell, request: {<<: *starter, actor: $actor, item: scale coat}, outcome: {price: 17, money: 21}}
  - name: A power is bought once
    action: buy
    request: {<<: *starter, actor: {coins: 60}, item: close_wound}
    changes: {actor: {/powers: [close_wound], /coins: 35}}
    then:
      - {action: buy, request: {<<: *starter, actor: $actor, item: close_wound}, error: {code: rule_refused, says: only once}}
  - name: What has no price is not for sale
    action: buy
    request: {actor: {coins: 999}, item: sword}
    error: {<<: *refused, says: not for sale}
    then:
      - {action: buy, request: {<<: *starter, actor: {coins: 999}, item: great_jaws}, error: *refused}
      - {action: buy, request: {<<: *starter, actor: {coins: 999}, item: furnace_breath}, error: *refused}
      - {action: buy, request: {<<: *starter, actor: {}}, error: {code: invalid_request}}
      - action: buy
        house: {rules: [{op: change, id: modos.weapon.claws, price: 1}]}
        request: {actor: {coins: 1}, item: claws}
        error: {<<: *refused, says: part of a body}
  - name: The fallen and the held buy nothing
    action: buy
    request: {<<: *starter, actor: {coins: 9, conditions: [{kind: disabled}]}, item: rope}
    error: {code: rule_refused, rule: modos.disabled}
    then:
      - action: buy
        request: {<<: *starter, actor: {coins: 9, conditions: [{kind: paralyzed, total: 9}]}, item: rope}
        error: {code: rule_refused, rule: modos.paralysis}
  - name: A listed item has the ruleset's weight and works once, unless the sheet gives it effects
    action: validate
    request: {<<: *starter, sheet: {items: [{name: adder_stone, count: 2}, {name: Adder stone, weight: 9}]}}
    outcome: {derived: {weight: 3, poison_resistance: 1}}
    then:
      - action: validate
        request: {<<: *starter, sheet: {items: [{name: Adder stone, effects: [{do: add, target: magic_resistance, amount: 2}]}]}}
        outcome: {derived: {weight: 0, poison_resistance: 0, magic_resistance: 2}}
  - name: A draught is used up, and raises the Mostly Dead
    action: heal
    request: {<<: *starter, healer: {items: [{name: Healing draught}]}, target: {damage: {physical: 11}}, item: healing_draught, combat: true}
    faces: [6]
    outcome: {healed: 6, damage_left: 4, revived: true}
    changes: {healer: {/items: [], /actions: 2}, target: {/damage/physical: 4, /conditions: []}}
    then:
      - {action: heal, request: {<<: *starter, healer: $healer, target: $target, item: healing_draught}, error: *refused}
      - {action: heal, request: {<<: *starter, target: $target, item: healing_draught}, error: {code: invalid_request}}
      - {action: heal, request: {<<: *starter, healer: {items: [{name: Rope}]}, target: {}, item: rope}, error: {code: rule_refused, says: cures nothing}}
  - name: A cure ends only its own ailment
    action: heal
    request: {<<: *starter, healer: {items: [{name: Antidote}]}, target: *ill, item: antidote}
    outcome: {cured: [Poison], healed: 0}
    sheets: {target: {conditions: [{kind: diseased}]}}
    then:
      - action: cast
        request: {<<: *starter, caster: {powers: [break_fever]}, targets: [*ill], power: break_fever}
        faces: [1, 10]
        outcome: {targets: [{cured: [Fog eye]}]}
        sheets: {targets.0: {conditions: [{kind: poisoned}, {kind: poisoned}]}}
