# One request under both rulesets, wherever the module changes the outcome.
define:
  - &core {ruleset: modos-core}
  - &adept {skills: {magic: 1}, powers: [armor_1, fire_1]}
cases:
  - name: Magic is locked only in core
    action: check
    request: &unskilled {actor: {}, attribute: metaphysical, skill: magic, difficulty: 0}
    faces: [10, 5]
    outcome: {result: pro}
    then:
      - {action: check, request: {<<: [*unskilled, *core]}, error: {code: rule_refused, rule: modos.locked_skill}}
      - {action: cast, request: {<<: *core, caster: {powers: [fire_1]}, power: fire_1}, error: {code: rule_refused, rule: modos.locked_skill}}
      - {action: check, request: {<<: [*unskilled, *core], skill: detect}, faces: [10, 5], outcome: {result: pro}}
  - name: Levels come from the GM in core, and from skill points in the module
    action: validate
    request: &four {sheet: {skills: {armed: 4}}}
    outcome: {legal: false, violations: [{rule: modos.maximum_skill_points}], derived: {level: 2, daily_hero_points: 2}}
    then:
      - {action: validate, request: {<<: [*four, *core]}, outcome: {legal: true, derived: {level: 4, daily_hero_points: 4}}}
  - name: A cost that does not fit is an automatic Con in the module, and disables in core
    action: cast
    request: &spent {caster: {<<: *adept, damage: {metaphysical: 8}}, power: fire_1}
    faces: [2]
    outcome: {result: con, cost: 3}
    sheets: {caster: {damage: {metaphysical: 10}, conditions: [], derived: {metaphysical: {pool: Magicka}}}}
    then:
      - action: cast
        request: {<<: [*spent, *core]}
        faces: [2, 10]
        outcome: {result: pro, cost: 3, total: 15}
        sheets: {caster: {conditions: [{kind: disabled, pool: metaphysical}], derived: {metaphysical: {pool: Metaphysical pool}}}}
      - {action: attack, request: {<<: *core, attacker: $caster, target: {}}, error: {code: rule_refused, rule: modos.disabled, says: Catatonic}}
      - action: pass_time
        request: {<<: *core, actors: [$caster], days: 1}
        sheets: {actors.0: {damage: {metaphysical: 9}, conditions: []}}
        cites: [modos.natural_healing]
  - name: Mental damage disables only in core
    action: attack
    request: &mind {attacker: {}, target: {damage: {mental: 9}}, weapon: {pool: mental}, defend: false}
    faces: [10, 5]
    outcome: {disabled: false, blows: [{excess: 4}]}
    then:
      - {action: attack, request: {<<: [*mind, *core]}, faces: [10, 5], outcome: {disabled: true}}
  - name: A power runs on a timer in the module
    action: cast
    request: {caster: *adept, power: armor_1}
    faces: [1, 10]
    sheets: {caster: {conditions: [{kind: affected, power: armor_1, total: 15, seconds: 12}]}}
    then:
      - {action: maintain, request: {caster: $caster, power: armor_1}, error: {code: rule_refused, rule: modos.power_duration}}
      - {action: pass_time, request: {actors: [$caster], rounds: 1}, outcome: {actors: [{ended: [Armor 1]}]}}
  - name: A power needs an action each round in core
    action: cast
    request: {<<: *core, caster: *adept, power: armor_1}
    faces: [1, 10]
    outcome: {success: true}
    then:
      - {action: pass_time, request: {<<: *core, actors: [$caster], rounds: 1}, outcome: {actors: [{ended: []}]}}
      - {action: maintain, request: {<<: *core, caster: $actors.0, power: Armor 1}, sheets: {caster: {actions: 2, conditions: [{total: 15}]}}}
      - {action: pass_time, request: {<<: *core, actors: [$caster], rounds: 1}, outcome: {actors: [{ended: []}]}}
      - {action: pass_time, request: {<<: *core, actors: [$actors.0], rounds: 1}, outcome: {actors: [{ended: [Armor 1]}]}}
      - {action: maintain, request: {<<: *core, caster: $actors.0, power: armor_1}, error: {code: rule_refused, says: under no power}}
  - name: Armor stops fire, and needs no helmet, in core
    action: cast
    request: {<<: *core, caster: *adept, power: fire_1, targets: [{armor: mail}], defend: false}
    faces: [1, 10, 8, 7]
    outcome: {damage: 1}
  - name: A natural 20 earns nothing in core
    action: attack
    request: {<<: *core, attacker: {skills: {parry: 1}}, target: {}, weapon: sword, defend: false}
    faces: [20, 8]
    outcome: {earned: []}
  - name: Weapons have no speed in core
    action: initiative
    request: {<<: *core, combatants: [{actor: {weapons: [knife]}}]}
    faces: [10]
    outcome: {order: [{total: 10}]}
  - name: Core names the rule that it lacks
    action: stagger
    request: {<<: *core, target: {}, attack_total: 10}
    error: {code: rule_refused, rule: modos.stagger}
    then:
      - {action: poison, request: {<<: *core, target: {}, rating: 2}, error: {code: rule_refused, rule: modos.poison_damage}}
      - {action: paralysis, request: {<<: *core, target: {}, difficulty: 0}, error: {code: rule_refused, rule: modos.paralysis}}
      - {action: disease, request: {<<: *core, target: {}}, error: {code: rule_refused, rule: modos.disease}}
      - {action: attack, request: {<<: *core, attacker: {}, target: {}, power: 1}, error: {code: rule_refused, rule: modos.power_attack}}
      - {action: attack, request: {<<: *core, attacker: {}, target: {}, weapon: {poison: 1}}, error: {code: rule_refused, rule: modos.poison_damage}}
      - action: check
        request: {<<: *core, actor: {}, attribute: physical, difficulty: 0, strenuous: true}
        error: {code: rule_refused, rule: modos.sprinting_climbing}
      - {action: validate, request: {<<: *core, sheet: {helmet: mail_coif}}, error: {code: rule_refused, rule: modos.helmet_modifier}}
      - action: validate
        request: {<<: *core, sheet: {conditions: [{kind: poisoned, rounds: 1}]}}
        error: {code: invalid_request, pointer: /sheet/conditions/0, says: modos.poison_damage}
