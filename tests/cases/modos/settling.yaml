# A sheet always ends as play could have left it.
define:
  - &sap {name: Sap, level: 1, maintainable: true, effects: [{do: add, target: max_damage, amount: -3, when: ["attribute:physical"]}]}
  - &vigor {name: Vigor, level: 1, maintainable: true, effects: [{do: add, target: max_damage, amount: 4}]}
  - &coin {money: 1}
cases:
  - name: Damage past Health is Mostly Dead
    action: attack
    request: {attacker: {damage: {physical: 25}}, target: {}}
    error: {code: rule_refused, rule: modos.disabled}
    then:
      - action: give
        request: {<<: *coin, receiver: {damage: {physical: 11, mental: 25}}}
        sheets: {receiver: {damage: {physical: 10, mental: 10}, conditions: [{kind: disabled, pool: physical, fell_at: 10}]}}
      - {action: give, request: {<<: *coin, receiver: {damage: {physical: 10}}}, sheets: {receiver: {conditions: []}}}
  - name: In core any pool that is past its size disables
    action: give
    request: {<<: *coin, ruleset: modos-core, receiver: {damage: {mental: 11}}}
    sheets: {receiver: {damage: {mental: 10}, conditions: [{kind: disabled, pool: mental}]}}
    then:
      - {action: give, request: {<<: *coin, receiver: $receiver}, sheets: {receiver: {damage: {mental: 10}, conditions: []}}}
  - name: Less damage than it fell at is a recovery, and a state that is only stated fills its pool
    action: give
    request: {<<: *coin, receiver: {damage: {physical: 9}, conditions: [{kind: disabled, fell_at: 10}]}}
    sheets: {receiver: {damage: {physical: 9}, conditions: []}}
    then:
      - {action: give, request: {<<: *coin, receiver: {conditions: [{kind: disabled}]}}, sheets: {receiver: {damage: {physical: 10}, conditions: [{fell_at: 10}]}}}
  - name: Stripping a body of its armor does not raise it
    action: give
    request: {giver: {armor: mail, damage: {physical: 9}}, everything: true}
    sheets: {giver: {damage: {physical: 10}, conditions: [{kind: disabled}], derived: {physical: {max_damage: 10, remaining: 0}}}}
  - name: A power that shrinks Health below its damage fells
    action: cast
    request: &sapping {caster: {}, power: *sap, targets: [{damage: {physical: 8}}], defend: false}
    faces: [1, 10]
    sheets: {targets.0: {damage: {physical: 7}, conditions: [{kind: affected}, {kind: disabled}]}}
    cites: [modos.maximum_damage, modos.disabled]
    then:
      - {action: pass_time, request: {actors: [$targets.0], rounds: 1}, sheets: {actors.0: {damage: {physical: 10}, conditions: [{kind: disabled}]}}}
      - {action: cast, request: {<<: *sapping, targets: [{damage: {physical: 7}}]}, faces: [1, 10], sheets: {targets.0: {conditions: [{kind: affected}]}}}
  - name: So does the end of one that enlarged it, and then nothing heals
    action: pass_time
    request: {actors: [{damage: {physical: 13}, conditions: [{kind: affected, power: *vigor, total: 9, seconds: 12}]}], days: 5}
    sheets: {actors.0: {damage: {physical: 10}, conditions: [{kind: disabled}]}}
    cites: [modos.disabled]
  - name: Nobody takes up a load that would fell them
    action: equip
    request: {actor: {damage: {physical: 9}, stowed: [{armor: mail}]}, item: mail}
    error: {code: rule_refused, rule: modos.maximum_damage}
    then:
      - {action: equip, request: {actor: {damage: {physical: 8}, stowed: [{armor: mail}]}, item: mail}, sheets: {actor: {conditions: []}}}
      - action: give
        request: {receiver: {damage: {physical: 7}}, items: [{name: Anvil, weight: 101}]}
        error: {code: rule_refused, rule: modos.maximum_damage}
  - name: Actions are capped, and hero points are not
    action: check
    request: {actor: {actions: 9, hero_points: 9}, attribute: mental, combat: true}
    faces: [5]
    sheets: {actor: {actions: 2, hero_points: 9}}
  - name: A sheet with no room to be disabled is refused
    action: validate
    request:
      sheet:
        damage: {physical: 11}
        conditions: [&p {kind: poisoned, rounds: 1}, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p,
          *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p]
    error: {code: limit_exceeded}
