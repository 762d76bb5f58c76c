define:
  - &duel {attacker: {}, target: {}, weapon: sword}
  - &held {conditions: [{kind: paralyzed, total: 15}]}
  - &fever {name: Fever, difficulty: 4, effects: [{do: add, target: score, amount: -2, when: ["attribute:physical"]}]}
cases:
  - name: A hit carries all four, in order
    action: attack
    request: &venomous {<<: *duel, target: {armor: {die: d6, penalty: 0}}, weapon: {poison: 3, disease: *fever}, stagger: true, paralysis: {}}
    faces: [15, 5, 1, 4, 14, 14]
    outcome: {damage: 1, staggered: true, paralyzed: true, blows: [{afflicted: {poison_damage: 1, exposed: true}}]}
    sheets: {target: {actions: 1, damage: {physical: 2}, conditions: [{kind: poisoned, rounds: 2}, {kind: paralyzed, total: 15}, {kind: exposed}]}}
    rolls:
      - blow1.attacker.attack
      - blow1.target.defense
      - blow1.attacker.damage
      - blow1.target.protection
      - blow1.target.stagger_defense
      - blow1.target.paralysis_defense
    then:
      - {action: attack, request: *venomous, faces: [15, 15], changes: {attacker: {/actions: 2}, target: {/actions: 2}}}
      - {action: attack, request: {<<: *venomous, resistance: {modifier: 1}}, faces: [15, 5, 1, 4, 14, 14], outcome: {staggered: false, paralyzed: false}}
  - name: A last action spent on defense leaves nothing to stagger
    action: attack
    request: {<<: *duel, target: {actions: 1}, stagger: true}
    faces: [15, 5, 3]
    outcome: {staggered: false}
    exact: true
  - name: Stagger by difficulty, with a skill, or declined
    action: stagger
    request: {target: {skills: {movement: 1}}, difficulty: challenging, skill: movement}
    faces: [10, 8]
    outcome: {staggered: true, total: 11, opposing: 12, actions_left: 2}
    exact: true
    then:
      - {action: stagger, request: {target: $target, attack_total: 1, resist: false}, outcome: {staggered: true, actions_left: 1}}
      - {action: stagger, request: {target: {}, attack_total: 5, skill: movement}, faces: [20, 1], outcome: {earned: [{skill: movement}]}}
      - {action: stagger, request: {target: {}}, error: {code: invalid_request, pointer: /attack_total}}
      - {action: stagger, request: {target: {}, attack_total: 5, difficulty: 0}, error: {code: invalid_request, says: not both}}
  - name: Stagger takes ordinary actions before bonus actions
    action: stagger
    request: {target: {attributes: {physical: 15}, perks: ["bonus_action:armed"], actions: 1}, attack_total: 20, resist: false}
    changes: {target: {/actions: 0}}
    then:
      - {action: stagger, request: {target: $target, attack_total: 20, resist: false}, outcome: {actions_left: 0}, changes: {target: {/used/physical: 1}}}
  - name: Poison can make a character Mostly Dead
    action: poison
    request: {target: {damage: {physical: 9}, perks: [desert_folk], poison_resistance: 1}, rating: 6}
    outcome: {rounds: 3, disabled: false}
    then:
      - action: pass_time
        request: {actors: [$target], days: 3650}
        outcome: {actors: [{poison_damage: 2, healed: 0}]}
        sheets: {actors.0: {damage: {physical: 10}, conditions: [{kind: disabled}]}}
  - name: Healing ends a round before poison starts the next
    action: pass_time
    request: {actors: [{damage: {physical: 10}, regeneration: {physical: 4}, conditions: [{kind: poisoned, rounds: 1}]}], rounds: 1}
    sheets: {actors.0: {damage: {physical: 10}, conditions: []}}
  - name: Poison waits for the round to end
    action: pass_time
    request: {actors: [{actions: 1, conditions: [{kind: poisoned, rounds: 2}]}], actions: 2}
    changes: {actors.0: {/carry/round: 8}}
    then:
      - {action: pass_time, request: {actors: [$actors.0], actions: 1}, sheets: {actors.0: {actions: 3, damage: {physical: 1}}}}
      - {action: pass_time, request: {actors: [{}]}, error: {code: invalid_request}}
  - name: A change of step loses the carry
    action: pass_time
    request: {actors: [{damage: {mental: 5}, regeneration: {mental: 3}, carry: {mental: {seconds: 200, step: 2}}}], rounds: 1}
    sheets: {actors.0: {damage: {mental: 5}, carry: {mental: {seconds: 12, step: 3}}}}
  - name: The paralyzed can only escape
    action: attack
    request: {<<: *duel, attacker: *held}
    error: {code: rule_refused, rule: modos.paralysis}
    then:
      - {action: paralysis, request: {target: {<<: *held, actions: 0}, escape: true}, error: {code: rule_refused, rule: modos.action}}
      - {action: paralysis, request: {target: {}, escape: true}, error: {code: rule_refused, says: not paralyzed}}
      - {action: paralysis, request: {target: *held, escape: true, attack_total: 3}, error: {code: invalid_request, pointer: /attack_total}}
      - {action: stagger, request: {target: *held, attack_total: 5}, faces: [10], outcome: {staggered: false}}
  - name: A Tie avoids paralysis, and the higher total holds
    action: paralysis
    request: {target: {}, attack_total: 15}
    faces: [15]
    changes: {}
    then:
      - {action: paralysis, request: {target: *held, attack_total: 12}, faces: [1], changes: {}}
      - {action: paralysis, request: {target: *held, difficulty: 8}, faces: [1, 10], sheets: {target: {conditions: [{total: 18}]}}, exact: true}
      - {action: paralysis, request: {target: {}, difficulty: 8, resist: false}, faces: [3], outcome: {paralyzed: true, opposing: 11}}
  - name: A paralysis keeps its attribute, and a timed one wears off
    action: paralysis
    request: {target: {attributes: {mental: 14}}, attack_total: 15, attribute: mental, duration: minute}
    faces: [12]
    outcome: {total: 14, paralyzed: true}
    then:
      - {action: paralysis, request: {target: $target, escape: true}, faces: [5], outcome: {total: 7}}
      - {action: pass_time, request: {actors: [$target], rounds: 4}, outcome: {actors: [{ended: []}]}}
      - {action: pass_time, request: {actors: [$actors.0], rounds: 1}, outcome: {actors: [{ended: [Paralysis]}]}}
  - name: A disease has its effect until a potion or a healer cures it
    action: disease
    request: {target: {}, disease: *fever}
    faces: [10, 7]
    sheets: {target: {derived: {physical: {score: 8}}}}
    then:
      - {action: pass_time, request: {actors: [$target], days: 3650}, changes: {}}
      - {action: disease, request: {target: $target, disease: *fever}, error: {code: rule_refused, says: already has}}
      - {action: disease, request: {target: $target, cure: prayer}, error: {code: invalid_request, pointer: /cure}}
      - {action: disease, request: {target: $target, cure: potion}, outcome: {cured: [Fever]}, sheets: {target: {derived: {physical: {score: 10}}}}}
      - {action: disease, request: {target: $target, cure: potion}, error: {code: rule_refused, rule: modos.disease}}
      - {action: disease, request: {target: $target}, error: {code: rule_refused, says: no disease}}
      - {action: disease, request: {target: $target, disease: *fever, resist: false}, outcome: {infected: true}}
      - {action: disease, request: {target: $target, cure: healer, healer: {}}, changes: {target: {/conditions: []}}}
  - name: A ruleset can list a disease
    house: {rules: [{id: modos.disease.grey_cough, kind: disease, name: Grey cough, difficulty: 8}]}
    action: disease
    request: {target: {}, disease: Grey Cough}
    faces: [10, 3]
    sheets: {target: {conditions: [{kind: diseased, disease: grey_cough}]}}

  - name: Someone who is Mostly Dead gives no cure
    action: disease
    request:
      target: {conditions: [{kind: diseased, disease: {name: Rot}}]}
      healer: {conditions: [{kind: disabled}]}
      cure: potion
    error: {code: rule_refused, rule: modos.disabled}
