define:
  - &plain {actor: {}, attribute: physical, difficulty: 0}
  - &hero {skills: {armed: 1}}
  - &down {damage: {physical: 10}, conditions: [{kind: disabled}]}
  - &scholar {skills: {scientist: 1, persuade: 1, detect: 1}}
cases:
  - name: The difficulty table
    action: check
    request: {<<: *plain, difficulty: easy}
    faces: [10, 1]
    outcome: {opposing: 1}
    then:
      - {action: check, request: {<<: *plain, difficulty: arduous}, faces: [10, 1], outcome: {opposing: 13}}
      - {action: check, request: {<<: *plain, difficulty: impossible}, faces: [10, 1], outcome: {opposing: 17}}
      - {action: check, request: {<<: *plain, difficulty: divine}, faces: [10, 1], outcome: {opposing: 21}}
      - {action: check, request: {<<: *plain, difficulty: 6, take_half: [opposition]}, faces: [10], outcome: {opposing: 16}}
      - {action: check, request: {<<: *plain, difficulty: ardous}, error: {code: unknown_name, says: Did you mean 'arduous'}}
  - name: An opposed contest costs both an action in combat
    action: check
    request:
      actor: *scholar
      attribute: metaphysical
      skill: persuade
      combat: true
      opponent: {actor: {attributes: {mental: 14}, skills: {scientist: 1}}, attribute: mental, skill: scientist, modifier: 1}
    faces: [12, 10]
    outcome: {result: con, total: 13, opposing: 14}
    changes: {actor: {/actions: 2}, opponent: {/actions: 2}}
    exact: true
  - name: An opponent with no action cannot oppose
    action: check
    request: {actor: {}, attribute: physical, combat: true, opponent: {actor: {actions: 0}}}
    faces: [1]
    outcome: {result: pro, opposing: null}
  - name: Nobody opposes themselves
    action: check
    request: {actor: {}, attribute: physical, opponent: {actor: "role:actor"}}
    error: {code: rule_refused, rule: modos.contest}
  - name: A contest against an earlier total
    action: check
    request: {actor: {}, attribute: mental, opposing_total: 12}
    faces: [13]
    outcome: {result: pro, opposing: 12}
  - name: A contest has one opposition, and with none no verdict
    action: check
    request: {actor: {}, attribute: mental, difficulty: 0, opposing_total: 9}
    error: {code: invalid_request, says: exactly one}
    then:
      - {action: check, request: {actor: {}, attribute: mental}, faces: [7], outcome: {total: 7, result: null, success: null}}
  - name: Fixed, rolled and role-play modifiers add
    action: check
    request: {<<: *plain, modifier: -1, modifier_dice: 1d4, circumstances: [good_roleplay]}
    faces: [10, 3, 1]
    outcome: {total: 14}
  - name: A skill can be the sheet's own
    action: check
    request: {<<: *plain, actor: {skills: {Lock Picking: 2}}, skill: lockpicking}
    faces: [10, 1]
    outcome: {total: 12}
    cites: [modos.skill]
    then:
      - {action: check, request: {<<: *plain, skill: movment}, error: {code: unknown_name, says: Did you mean 'movement'}}
      - {action: check, request: {<<: *plain, actor: {skills: {Armed: 1, armed: 2}}}, error: {code: invalid_request, says: twice}}
  - name: One hero point a roll, and only those that are left
    action: check
    request: &twice {<<: *plain, actor: {hero_points: 2}, spends: [{actor: actor, spend: hero_point}, {actor: actor, spend: hero_point}]}
    faces: [10, 6, 1]
    outcome: {total: 16}
    changes: {actor: {/hero_points: 1}}
    then:
      - {action: check, request: {<<: *twice, actor: *hero}, error: {code: rule_refused, rule: modos.hero_points}}
  - name: Hero points come back after a day, and extra ones stay
    action: pass_time
    request: {actors: [{<<: *hero, hero_points: 0}, {<<: *hero, hero_points: 3}], hours: 23}
    changes: {actors.0: {/carry/hero_points: 82800}}
    then:
      - {action: pass_time, request: {actors: [$actors.0], hours: 1}, changes: {actors.0: {/hero_points: 1, /carry/hero_points: 0}}}
  - name: Progress wins only over the maximum
    action: check
    request: &chase {<<: *plain, progress: {maximum: 10, pool: 6, regress: 1d4}}
    faces: [15, 1, 6, 2]
    outcome: {progress: 4, pool: 10, won: false}
    cites: [modos.progress_die, modos.progress_pool, modos.maximum_progress, modos.regress]
    exact: true
    then:
      - {action: check, request: *chase, faces: [15, 1, 7, 2], outcome: {pool: 11, won: true}}
      - {action: check, request: *chase, faces: [15, 1, 1, 4], outcome: {progress: 1}}
      - {action: check, request: *chase, faces: [1, 15], outcome: {progress: 0, pool: 6}}
  - name: The progress die is the one that earns a skill point
    action: check
    request: {<<: *plain, actor: *scholar, skill: scientist, progress: {maximum: 10, die: d12}}
    faces: [19, 1, 12]
    outcome: {earned: [{skill: scientist, points: 2, level: 2}]}
  - name: A Con and an opponent can earn a skill point
    action: check
    request: {actor: *scholar, attribute: mental, skill: detect, opponent: {actor: {}, skill: movement, modifier: 9}}
    faces: [19, 20, 2, 1]
    outcome: {result: con, earned: [{actor: actor, points: 2}, {actor: opponent, skill: movement, points: 1, level: 1}]}
  - name: What earns no skill point
    action: check
    request: {<<: *plain, actor: *scholar, skill: detect, combat: true}
    faces: [19, 1]
    outcome: {earned: []}
    then:
      - {action: check, request: {<<: *plain, actor: *scholar, skill: detect}, faces: [18, 1], outcome: {earned: []}}
      - {action: check, request: {<<: *plain, actor: *scholar, skill: detect, modifier: 10, take_half: true}, faces: [1], outcome: {earned: []}}
      - {action: check, request: {<<: *plain, actor: {npc: true}, skill: detect}, faces: [20, 1], outcome: {earned: []}}
      - {action: check, request: *plain, faces: [20, 1], outcome: {earned: []}}
  - name: Half can be taken on a strenuous action's cost
    action: check
    request: {<<: *plain, strenuous: true, take_half: [cost]}
    faces: [10, 1]
    changes: {actor: {/damage/mental: 4}}
  - name: Mostly Dead bars Physical actions and nothing else
    action: check
    request: {<<: *plain, actor: *down}
    error: {code: rule_refused, rule: modos.disabled, says: Mostly Dead}
    then:
      - {action: check, request: {<<: *plain, actor: *down, attribute: mental}, faces: [10, 1], outcome: {result: pro}}
      - {action: check, request: {<<: *plain, actor: *down, non_action: true}, faces: [10, 1], outcome: {result: pro}}
      - {action: check, request: {<<: *plain, actor: *down, override: true}, faces: [10, 1], outcome: {result: pro}, cites: [modos.rule_zero]}
  - name: With no action left there are only non-actions
    action: check
    request: &spent {<<: *plain, actor: {actions: 0}, combat: true}
    error: {code: rule_refused, rule: modos.action}
    then:
      - {action: check, request: {<<: *spent, non_action: true}, faces: [10, 1], changes: {}}

  - name: A non-action costs the opponent nothing, and one with no actions left still opposes it
    action: check
    request: &glance {actor: {}, attribute: mental, opponent: {actor: {}}, non_action: true, combat: true}
    faces: [11, 9]
    outcome: {result: pro, total: 11, opposing: 9}
    changes: {}
    then:
      - {action: check, request: {<<: *glance, opponent: {actor: {actions: 0}}}, faces: [2, 9], outcome: {result: con, opposing: 9}}
  - name: An unknown skill is pointed at
    action: check
    request: {actor: {}, attribute: physical, skill: movment, difficulty: 0}
    error: {code: unknown_name, pointer: /skill, says: movement}
