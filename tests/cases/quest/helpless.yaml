define:
  - &stats {weapon_skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 1, willpower: 4, wounds: 10}
  - &out_cold [{name: unconscious, turns: 3}]
  - &berserk {stats: *stats, supplies: {bandage: 1}, career: "colour_wizard:fire", conditions: [{name: berserking}]}
  - &wounds {code: rule_refused, rule: quest.wounds}
  - &raging {code: rule_refused, rule: quest.condition.berserking}
cases:
  - name: The unconscious foil no ambush, give nobody away and do not panic
    action: ambush
    request:
      monster: npc:daemonette
      targets: [{stats: *stats, feats: [supremely_aware], flaws: [unsubtle, paranoid], conditions: *out_cold}]
    faces: [5]
    outcome: {success: true, total: 5, results: []}
  - name: A dead monster ambushes nobody
    action: ambush
    request: {monster: {monster: bat, abilities: [automatic_ambush], stats: {wounds: 1}, wounds: 0}, targets: [npc:elf]}
    error: *wounds
  - name: A dead monster frightens nobody
    action: psychology
    request: {monster: {monster: bat, abilities: ["fear:5"], stats: {wounds: 1}, wounds: 0}, actors: [npc:elf]}
    error: *wounds
  - name: The unconscious take no psychology test, and inspire nobody
    action: psychology
    request: {monster: npc:minotaur, actors: [{stats: *stats}, {feats: [inspiring], conditions: *out_cold}]}
    faces: [4]
    outcome: {total: 5, failures: 1, actors: [{success: false}, {total: null}]}
  - name: The unconscious do not lead
    action: initiative
    request:
      combatants:
        - {actor: {name: Leader, feats: [natural_leader], stats: {initiative: 1}, conditions: *out_cold}}
        - {actor: {name: Other, stats: {initiative: 2}}}
    outcome: {order: [{name: Other}, {name: Leader}]}
  - name: The fallen are not loud
    action: pass_time
    request: {actors: [{flaws: [loud], stats: *stats, wounds: 0}], turns: 1}
    faces: [4]
    outcome: {events: 0}
  - name: The unconscious take no test
    action: check
    request: {actor: {stats: *stats, conditions: *out_cold}, stat: strength}
    error: {code: rule_refused, rule: quest.condition.unconscious}
  - name: The webbed still take a test
    action: check
    request: {actor: {stats: *stats, conditions: [{name: webbed}]}, stat: strength}
    faces: [3]
    outcome: {success: true}
  - name: The unconscious disarm no trap
    action: use
    request: {actor: {feats: [trap_master], conditions: *out_cold}, trait: trap_master}
    error: {code: rule_refused, rule: quest.condition.unconscious}
  - name: The fallen sell nothing
    action: trade
    request: {actor: {stats: *stats, wounds: 0, weapon: sword}, item: sword, selling: true}
    error: *wounds
  - name: The berserk do not shop
    action: trade
    request: {actor: *berserk, item: sword}
    error: *raging
  - name: The berserk do not cast
    action: cast
    request: {caster: *berserk, difficulty: 3}
    error: *raging
  - name: The berserk bind no wounds
    action: heal
    request: {healer: *berserk, item: bandage}
    error: *raging
