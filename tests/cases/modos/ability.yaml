# What the fallen and the held can still do.
define:
  - &down {damage: {physical: 10}, conditions: [{kind: disabled}], weapons: [sword], coins: 50}
  - &held {conditions: [{kind: paralyzed, total: 12}], weapons: [sword]}
  - &out {conditions: [{kind: disabled, pool: mental}], hero_points: 1}
  - &barred {code: rule_refused, rule: modos.disabled}
  - &paralyzed {code: rule_refused, rule: modos.paralysis}
  - &core {ruleset: modos-core}
cases:
  - name: A sword blow is Physical whatever is rolled for it
    action: attack
    request: &blow {attacker: *down, target: {}, weapon: sword, attribute: mental, defend: false}
    error: *barred
    then:
      - {action: attack, request: {<<: *blow, skill: magic}, error: *barred}
      - {action: attack, request: {<<: *blow, override: true}, faces: [15, 8], outcome: {damage: 8}, cites: [modos.rule_zero]}
  - name: So are a Physical skill, a sprint and a defense of the body
    action: check
    request: {actor: *down, skill: movement, attribute: mental}
    error: *barred
    then:
      - {action: check, request: {actor: *down, attribute: mental, strenuous: true}, error: *barred}
      - {action: check, request: {actor: *down, skill: detect}, faces: [7], outcome: {total: 7}}
      - {action: attack, request: {attacker: {}, target: *down, defense: {attribute: mental}}, faces: [5, 2], outcome: {hit: true, opposing: null}}
      - action: resist
        request:
          actor: {conditions: [{kind: disabled}, {kind: affected, power: blind_3, total: 12, seconds: 12}]}
          power: blind_3
          attribute: mental
        error: *barred
  - name: The Mostly Dead neither train nor loot
    action: advance
    request: {actor: *down, skill: armed}
    error: *barred
    then:
      - {action: loot, request: {actor: {<<: *down, perks: [trader]}, coins: 5}, error: *barred}
      - {action: sell, request: {actor: *down, item: sword, price: 1}, error: *barred}
      - {action: equip, request: {actor: *down, item: sword, equipped: false}, error: *barred}
  - name: Nor do the paralyzed
    action: advance
    request: {actor: *held, skill: armed}
    error: *paralyzed
    then:
      - {action: loot, request: {actor: *held, coins: 5}, error: *paralyzed}
      - {action: sell, request: {actor: *held, item: sword, price: 1}, error: *paralyzed}
      - {action: equip, request: {actor: *held, item: sword, equipped: false}, error: *paralyzed}
  - name: The Mostly Dead still cast, and the unconscious and the catatonic do not
    action: cast
    request: {caster: {<<: *down, powers: [fire_1]}, power: fire_1}
    faces: [1, 10]
    outcome: {success: true, total: 14}
    then:
      - {action: cast, request: {<<: *core, caster: *out, power: {name: Spark, level: 1}}, error: {<<: *barred, says: Unconscious}}
      - action: maintain
        request:
          <<: *core
          caster: {powers: [armor_1], conditions: [{kind: disabled, pool: metaphysical}, {kind: affected, power: armor_1, total: 9, seconds: 12}]}
          power: armor_1
        error: {<<: *barred, says: Catatonic}
  - name: The unconscious notice nothing, even for free
    action: check
    request: {<<: *core, actor: *out, skill: detect, non_action: true}
    error: *barred
    then:
      - action: check
        request: &sneak {<<: *core, actor: {}, skill: movement, non_action: true, opponent: {actor: *out, attribute: mental}}
        faces: [3]
        outcome: {result: pro, opposing: null}
      - {action: check, request: {<<: *sneak, opponent: {actor: *down, attribute: mental}}, faces: [3, 9], outcome: {result: con}}
      - {action: check, request: {<<: *sneak, override: true}, faces: [3, 9], outcome: {result: con}}
  - name: The unconscious spend no hero point, though a ward still works
    action: attack
    request: {<<: *core, attacker: {}, target: {<<: *out, perks: [diehard], armor: mail}, spends: [{actor: target, spend: diehard}]}
    error: *barred
    then:
      - action: attack
        request: {<<: *core, attacker: {}, target: {<<: *out, perks: [mystic_ward]}, weapon: {pool: metaphysical}}
        faces: [10, 7, 3]
        outcome: {damage: 4}
