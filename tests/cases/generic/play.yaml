define:
  - &mira {stats: {Might: 2}, attacks: [{name: Sword, to_hit: 1d20+3, damage: 1d8+1}, {name: Fire bolt, damage: 2d4}]}
cases:
  - name: A check adds the stat, and meets the difficulty
    action: check
    request: {actor: *mira, notation: 2d6, stat: might, difficulty: 9}
    faces: [3, 4]
    outcome: {total: 9, success: true}
    exact: true
  - name: With no difficulty there is no verdict
    action: check
    request: {actor: {}, notation: 4d10cs>=8}
    faces: [8, 7, 10, 1]
    outcome: {total: 2, success: null}
  - name: A stat that the actor lacks is named
    action: check
    request: {actor: *mira, stat: mihgt}
    error: {code: unknown_name, pointer: /stat, says: might}
  - name: A hit takes the damage less armor off health
    action: attack
    request: {attacker: *mira, target: {health: 9, defense: 12, armor: 2}}
    faces: [9, 5]
    outcome: {hit: true, total: 12, damage: 4, down: false}
    changes: {target: {/health: 5}}
    exact: true
  - name: A miss rolls no damage
    action: attack
    request: {attacker: *mira, target: {defense: 12}, difficulty: 15}
    faces: [11]
    outcome: {hit: false, total: 14, damage: 0}
    changes: {}
  - name: An attack with no roll to hit always hits, and the fallen cannot answer
    action: attack
    request: {attacker: *mira, target: {<<: *mira, health: 3, max_health: 20, defense: 30}, attack: fire bolt}
    faces: [2, 3]
    outcome: {hit: true, total: null, damage: 5, down: true}
    sheets: {target: {health: 0}}
    then:
      - {action: attack, request: {attacker: $target, target: $attacker}, error: {code: rule_refused, says: is down}}
      - {action: adjust, request: {targets: [$target], amount: 99}, sheets: {targets.0: {health: 20}}}
  - name: Whoever has no attack makes none
    action: attack
    request: {attacker: {}, target: {}}
    error: {code: rule_refused, rule: generic.attack}
  - name: A character's own pools start full, and stay within their bounds
    action: adjust
    request: {targets: [{pools: {Mana: {max: 6}}}], pool: Mana, amount: -4}
    sheets: {targets.0: {pools: {mana: {current: 2, max: 6}}}}
    then:
      - {action: adjust, request: {targets: [$targets.0], pool: mana, amount: -4}, outcome: {change: -2, down: false}}
  - name: A free-text condition's effect counts until it runs out
    action: condition
    request: {targets: [{}], add: Blessed, rounds: 2, effects: [{do: add, target: check_modifier, amount: 3}]}
    outcome: {custom: true}
    then:
      - {action: pass_time, request: {actors: [$targets.0], rounds: 1}, outcome: {ended: []}}
      - {action: check, request: {actor: $actors.0}, faces: [10], outcome: {total: 13}}
      - {action: pass_time, request: {actors: [$actors.0], days: 3650}, outcome: {rounds: 52560000, ended: [Blessed]}}
      - {action: check, request: {actor: $actors.0}, faces: [10], outcome: {total: 10}}
  - name: A rest fills every pool, and outlasts what is timed
    action: rest
    request: {actor: {health: 2, max_health: 9, pools: {mana: {current: 1, max: 4}}, custom_conditions: [{name: Dazed, rounds: 50}, {name: Cursed}]}}
    outcome: {healed: 7}
    sheets: {actor: {health: 9, pools: {mana: {current: 4}}, custom_conditions: [{name: Cursed}]}}
