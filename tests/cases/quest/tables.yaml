define:
  - &stats {move: 4, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 1, willpower: 4, intelligence: 4, wounds: 10}
  - &hero {stats: *stats}
cases:
  - name: A test adds the statistic, and fails on a natural 1
    action: check
    request: {actor: *hero, stat: Strength}
    faces: [3]
    outcome: {success: true, total: 7, difficulty: 7}
    exact: true
    then:
      - {action: check, request: {actor: *hero, stat: strength, modifier: 5}, faces: [1], outcome: {success: false, total: 10}}
      - {action: check, request: {actor: *hero, stat: strength, difficulty: 11}, faces: [6], outcome: {success: false}}
      - {action: check, request: {actor: {<<: *hero, armor: [plate]}, stat: toughness}, faces: [2], outcome: {total: 6}}
      - {action: check, request: {actor: {}, stat: toughness}, error: {code: rule_refused, rule: quest.profile}}
  - name: Feats and flaws apply by circumstance
    action: check
    request: {actor: {<<: *hero, feats: [athletic]}, stat: initiative, circumstances: [acrobatic]}
    faces: [2]
    outcome: {total: 7}
    then:
      - {action: check, request: {actor: {<<: *hero, feats: [athletic]}, stat: initiative}, faces: [2], outcome: {total: 6}}
      - {action: check, request: {actor: {<<: *hero, feats: [learned]}, stat: intelligence, circumstances: [knowledge, identifying]}, faces: [2], outcome: {total: 7}}
      - {action: check, request: {actor: &dim {<<: *hero, flaws: [dim]}, stat: intelligence, circumstances: [intellectual]}, faces: [2], outcome: {total: 5}}
      - {action: check, request: {actor: *dim, stat: intelligence, circumstances: [identifying]}, error: {code: rule_refused, rule: quest.flaw.dim}}
      - {action: check, request: {actor: {<<: *hero, flaws: [clumsy]}, stat: initiative, circumstances: [delicate]}, faces: [2], outcome: {total: 5}}
      - {action: check, request: {actor: {feats: [hardcore_drinker]}, circumstances: [alehouse]}, faces: [3], outcome: {total: 4}}
      - {action: check, request: {actor: {flaws: [lightweight]}, circumstances: [alehouse]}, faces: [3], outcome: {total: 2}}
      - {action: check, request: {actor: {flaws: [austere]}, circumstances: [gambling]}, error: {code: rule_refused, rule: quest.flaw.austere}}
      - {action: check, request: {actor: {feats: [hardcore_drinker]}, circumstances: [gambling]}, faces: [3], outcome: {total: 3}}
      - {action: check, request: {actor: {<<: *hero, feats: [strong_willed]}, stat: willpower}, faces: [2], outcome: {total: 8}}
  - name: "Example 13a: kills help a warrior go berserk"
    action: use
    request: {actor: {<<: *hero, skills: [berserk], kills: 2}, trait: berserk}
    faces: [4]
    outcome: {result: berserk, total: 6}
    sheets: {actor: {derived: {stats: {attacks: 2}}}}
    exact: true
    then:
      - {action: attack, request: {attacker: $actor, target: "npc:orc"}, faces: [1, 1], outcome: {attacks: 2}}
      - {action: attack, request: {attacker: $actor, target: "npc:orc", weapon: longbow}, error: {code: rule_refused, rule: quest.condition.berserking}}
      - {action: use, request: {actor: $actor, trait: berserk}, error: {code: rule_refused, says: berserking}}
      - {action: pass_time, request: {actors: [$actor], end_combat: true}, sheets: {actors.0: {kills: 0, conditions: []}}}
      - {action: use, request: {actor: $actors.0, trait: berserk}, faces: [5], outcome: {result: calm}}
      - {action: use, request: {actor: {skills: [berserk], battle_level: 5}, trait: berserk}, faces: [5], outcome: {result: berserk}}
  - name: "Example 13b: a natural 1 wounds everyone adjacent"
    action: use
    request: {actor: {skills: [berserk], battle_level: 5, kills: 5}, trait: berserk, targets: [*hero, "npc:chaos_warrior"]}
    faces: [1]
    outcome: {result: misfire, damage: 10, targets: [{damage: 5}, {damage: 5}]}
    sheets: {actor: {conditions: [{name: turn_lost}]}, targets.1: {wounds: 7}}
    then:
      - action: use
        request: {actor: {skills: [berserk], battle_level: 5}, trait: berserk, targets: ["npc:orc"]}
        faces: [1]
        outcome: {damage: 5, targets: [{damage: 5}]}
        sheets: {targets.0: {wounds: 0}}
  - name: "Example 20a: Quickload improves with the title"
    action: use
    request: {actor: &gunner {skills: [quickload], conditions: [{name: unloaded}]}, trait: quickload}
    faces: [5]
    outcome: {result: loads}
    sheets: {actor: {conditions: [{name: turn_lost}]}}
    then:
      - {action: use, request: {actor: {<<: *gunner, battle_level: 4}, trait: quickload}, faces: [5], outcome: {result: fires}, sheets: {actor: {conditions: []}}}
      - {action: use, request: {actor: $actor, trait: quickload}, error: {code: rule_refused, says: "Quickload needs 'condition:unloaded'."}}
      - {action: use, request: {actor: {<<: *gunner, battle_level: 5}, trait: quickload}, faces: [4], outcome: {result: fires}}
      - {action: use, request: {actor: {<<: *gunner, battle_level: 9}, trait: quickload}, faces: [3], outcome: {result: fires}}
  - name: Brute Strength must beat the monster's Strength
    action: use
    request: &shove {actor: {<<: *hero, skills: [brute_strength]}, trait: brute_strength, targets: ["npc:giant"]}
    faces: [3]
    outcome: {success: false, total: 7}
    then:
      - {action: use, request: *shove, faces: [4], outcome: {result: pushed}}
      - {action: use, request: {<<: *shove, targets: []}, error: {code: rule_refused, says: one target}}
  - name: A retort costs a monster its turn
    action: use
    request: &retort {actor: {skills: [retort]}, trait: retort, targets: ["npc:orc"]}
    faces: [6]
    outcome: {result: dumbfounded}
    then:
      - {action: attack, request: {attacker: $targets.0, target: *hero}, error: {code: rule_refused, rule: quest.condition.turn_lost}}
      - {action: use, request: *retort, faces: [5], outcome: {success: false}}
      - {action: use, request: {<<: *retort, targets: [*hero]}, error: {code: rule_refused, rule: quest.skill.retort}}
  - name: Searching makes a trap easier to find
    action: use
    request: {actor: {feats: [trap_master]}, trait: Trap Master}
    faces: [5]
    outcome: {success: false}
    then:
      - {action: use, request: {actor: $actor, trait: trap_master, circumstances: [searching]}, faces: [5], outcome: {success: true}}
  - name: Treasure is found on a 6, and swapped on a Willpower test
    action: use
    request: {actor: {skills: [treasure_hunter]}, trait: treasure_hunter}
    faces: [6]
    outcome: {result: extra_treasure}
    then:
      - {action: use, request: {actor: {<<: *hero, career: priest_of_sigmar}, trait: treasure_allocation}, faces: [3], outcome: {result: swapped}}
      - {action: use, request: {actor: {<<: *hero, skills: [treasure_reallocation]}, trait: treasure_reallocation}, faces: [2], outcome: {result: refused}}
      - {action: use, request: {actor: {stats: {willpower: 6}, skills: [treasure_reallocation]}, trait: treasure_reallocation}, faces: [1], outcome: {total: 7, success: false}}
  - name: The dark has three results
    action: use
    request: &dark {actor: {<<: *hero, flaws: [phobia_darkness]}, trait: phobia_darkness}
    faces: [1]
    outcome: {result: flees}
    then:
      - {action: use, request: *dark, faces: [2], outcome: {result: frozen}}
      - {action: use, request: *dark, faces: [3], outcome: {result: acts}}
  - name: Fire is harder the closer it gets
    action: use
    request: &fire {actor: {<<: *hero, flaws: [phobia_fire]}, trait: phobia_fire, circumstances: [near_fire]}
    faces: [2]
    outcome: {result: acts}
    then:
      - {action: use, request: {<<: *fire, circumstances: [starting_fire]}, faces: [2], outcome: {result: balks}}
      - {action: use, request: {<<: *fire, circumstances: [attacking_fire]}, faces: [3], outcome: {result: balks}}
      - {action: use, request: *fire, faces: [1], outcome: {result: frozen}}
      - {action: use, request: {<<: *fire, circumstances: []}, error: {code: rule_refused, says: near_fire}}
  - name: Stepping next to a dreaded companion takes a test
    action: use
    request: {actor: {stats: {willpower: 5}, flaws: ["phobia_elf_dwarf:elf"]}, trait: phobia_elf_dwarf}
    faces: [2]
    outcome: {result: approaches}
  - name: Uses come back with their period
    action: use
    request: {actor: {<<: *hero, feats: [athletic, charismatic], skills: [leap]}, trait: athletic}
    sheets: {actor: {derived: {stats: {move: 8}}}}
    then:
      - {action: use, request: {actor: $actor, trait: leap}, outcome: {result: leaps}}
      - {action: use, request: {actor: $actor, trait: charismatic}, outcome: {result: reroll}}
      - {action: use, request: {actor: $actor, trait: charismatic}, error: {code: rule_refused, says: this visit}}
      - action: pass_time
        request: {actors: [$actor], days: 1}
        changes: {actors.0: {/used/leap: null, /conditions: []}}
      - {action: pass_time, request: {actors: [$actors.0], enter_settlement: true}, changes: {actors.0: {/used/charismatic: null}}}
      - {action: pass_time, request: {actors: [$actors.0], new_adventure: true}, changes: {actors.0: {/used/athletic: null}}}
  - name: Only what one has, and what has a table, can be used
    action: use
    request: {actor: *hero, trait: retort}
    error: {code: rule_refused, says: does not have Retort}
    then:
      - {action: use, request: {actor: {skills: [dodge]}, trait: dodge}, error: {code: rule_refused, says: no table to roll on}}
