define:
  - &hero {stats: {weapon_skill: 4, strength: 4, toughness: 4, attacks: 1, willpower: 4, wounds: 10}, weapon: sword}
cases:
  - name: "Example 11: Fear is -1 to hit, and a tie fails"
    action: psychology
    request: {actors: [*hero], monster: "npc:minotaur"}
    faces: [4]
    outcome: {success: false, total: 5, difficulty: 5, actors: [{condition: "afraid:minotaur"}]}
    exact: true
    then:
      - {action: attack, request: {attacker: $actors.0, target: "npc:minotaur"}, faces: [4], outcome: {hit: false, total: 3}}
      - {action: attack, request: {attacker: $actors.0, target: "npc:beastman"}, faces: [4, 1], outcome: {hit: true}}
      - {action: psychology, request: {actors: [$actors.0], monster: "npc:minotaur"}, outcome: {success: false, total: null}, changes: {}}
      - {action: pass_time, request: {actors: [$actors.0], end_combat: true}, sheets: {actors.0: {conditions: []}}}
      - {action: psychology, request: {actors: [{<<: *hero, feats: [courageous]}], monster: "npc:minotaur"}, faces: [4], outcome: {success: true, total: 6}}
      - {action: attack, request: {attacker: $actors.0, target: "npc:minotaur"}, faces: [4, 1], outcome: {hit: true}}
      - {action: psychology, request: {actors: [$actors.0], monster: "npc:minotaur"}, outcome: {success: true, total: null}}
  - name: "Example 12a: Fearless turns Terror into Fear"
    action: psychology
    request: {actors: [{<<: *hero, battle_level: 3, skills: [fearless]}, {<<: *hero, battle_level: 3}], monster: "npc:wraith"}
    faces: [5, 5]
    outcome: {failures: 2, total: 8, actors: [{condition: "afraid:wraith"}, {condition: "terrified:wraith"}]}
    then:
      - {action: attack, request: {attacker: $actors.0, target: "npc:wraith"}, faces: [3], outcome: {total: 2}}
      - {action: attack, request: {attacker: $actors.1, target: "npc:wraith"}, faces: [3], outcome: {total: 1}}
      - {action: psychology, request: {actors: [$actors.0], monster: "npc:mummy"}, outcome: {success: true, total: null}}
  - name: "Example 12b: a Greater Daemon is hard to hit, pass or fail"
    action: psychology
    request: {actors: [&lord {<<: *hero, battle_level: 9, skills: [fearless]}, *lord], monster: "npc:bloodthirster"}
    faces: [5, 6]
    outcome: {actors: [{total: 14, success: false}, {total: 15, success: true}]}
    then:
      - {action: attack, request: {attacker: $actors.0, target: "npc:bloodthirster"}, faces: [5], outcome: {total: 1}}
      - {action: attack, request: {attacker: $actors.1, target: "npc:bloodthirster"}, faces: [5], outcome: {total: 3}}
      - action: attack
        request: {attacker: $actors.1, target: "npc:bloodthirster", weapon: {name: Runefang, qualities: [magical]}}
        faces: [5]
        outcome: {total: 4}
  - name: A natural 1 against a Greater Daemon paralyses
    action: psychology
    request: {actors: [*hero], monster: "npc:bloodthirster", modifier: 20}
    faces: [1]
    outcome: {success: false}
    then:
      - {action: attack, request: {attacker: "npc:orc", target: $actors.0}, faces: [3], outcome: {total: null, damage: 2}}
      - {action: pinning, request: {actor: $actors.0}, error: {code: rule_refused, rule: quest.condition.paralysed}}
  - name: Bravado is lost at the first failure, until the next adventure
    action: psychology
    request: {actors: [{feats: [bravado]}], monster: "npc:skeleton"}
    faces: [3]
    outcome: {total: 5, success: false}
    then:
      - {action: psychology, request: &zombie {actors: [$actors.0], monster: "npc:zombie"}, faces: [3], outcome: {total: 4}}
      - {action: pass_time, request: {actors: [$actors.0], new_adventure: true}, sheets: {actors.0: {used: {}}}}
      - {action: psychology, request: *zombie, faces: [3], outcome: {total: 5}}
  - name: The inspiring roll first, and help only by passing
    action: psychology
    request: &party {actors: [{flaws: [coward]}, {feats: [inspiring]}, {feats: [inspiring]}], monster: "npc:minotaur"}
    faces: [5, 4, 5]
    outcome: {success: true, actors: [{total: 6}, {total: 6}, {total: 6}]}
    rolls: [actors.1.psychology, actors.2.psychology, actors.0.psychology]
    exact: true
    then:
      - {action: psychology, request: *party, faces: [4, 4, 5], outcome: {failures: 3, total: 5}}
  - name: A phobia lowers a test, or brings a roll of its own
    action: psychology
    request: {actors: [&phobic {flaws: ["phobia_monster:beastmen"]}], monster: "npc:minotaur"}
    faces: [5]
    outcome: {total: 5, success: false}
    then:
      - {action: psychology, request: {actors: [*phobic], monster: "npc:beastman"}, faces: [1], outcome: {success: false, difficulty: null}}
      - {action: psychology, request: {actors: [*phobic], monster: "npc:beastman"}, faces: [2], outcome: {success: true}}
      - {action: psychology, request: {actors: [*phobic], monster: "npc:orc"}, outcome: {success: true}}
      - {action: psychology, request: {actors: [{<<: *phobic, skills: [fearless]}], monster: "npc:minotaur"}, faces: [1], outcome: {success: false}}
  - name: A racial phobia is Fear with no roll
    action: psychology
    request: {actors: [{flaws: ["phobia_elf_dwarf:elf"]}, {flaws: ["phobia_elf_dwarf:dwarf"]}], monster: {monster: witch_elf, categories: [dark_elves]}}
    outcome: {actors: [{condition: "afraid:witch_elf"}, {success: true}]}
    then:
      - {action: psychology, request: {actors: [{flaws: [phobia_ogre]}], monster: {monster: ogre, race: ogre}}, outcome: {success: false}}

  - name: Unsubtle helps an ambush, once for the party
    action: ambush
    request: &noisy {monster: "npc:daemonette", targets: [{flaws: [unsubtle]}, {flaws: [unsubtle]}]}
    faces: [4]
    outcome: {success: true, total: 5, casters_first: true}
    exact: true
    then:
      - {action: ambush, request: *noisy, faces: [3], outcome: {success: false}}
      - {action: ambush, request: {<<: *noisy, monster: "npc:orc"}, error: {code: rule_refused, rule: quest.ambush}}
  - name: Any 6 foils even an automatic ambush, and spares the paranoid
    action: ambush
    request: &wary {monster: "npc:giant_bat", targets: [{flaws: [paranoid]}, {feats: [supremely_aware], skills: [heightened_senses]}]}
    faces: [5, 6]
    outcome: {success: false, total: null, foiled_by: targets.1, results: []}
    then:
      - {action: ambush, request: *wary, faces: [5, 5, 4], outcome: {success: true, results: [{result: fights}]}, changes: {}}
      - {action: ambush, request: *wary, faces: [5, 5, 2], sheets: {targets.0: {conditions: [{name: turn_lost, turns: null}]}}}
      - {action: ambush, request: *wary, faces: [5, 5, 1, 3], sheets: {targets.0: {conditions: [{name: turn_lost, turns: 3}]}}}
      - {action: pass_time, request: {actors: [$targets.0], turns: 2}, faces: [2, 2], sheets: {actors.0: {conditions: [{turns: 1}]}}}
      - {action: pass_time, request: {actors: [$actors.0], turns: 1}, faces: [2], sheets: {actors.0: {conditions: []}}}
  - name: No spell comes before a Magic Ambush
    action: ambush
    request: {monster: {monster: horror, abilities: ["ambush:3", magic_ambush]}, targets: [*hero]}
    faces: [3]
    outcome: {success: true, casters_first: false}

  - name: Pinning is a d6 against the warrior's score
    action: pinning
    request: {actor: "npc:dwarf"}
    faces: [5]
    outcome: {success: true, difficulty: 5}
    exact: true
    then:
      - {action: pinning, request: {actor: "npc:barbarian"}, faces: [5], outcome: {success: false}}
      - {action: pinning, request: {actor: "npc:elf"}, outcome: {success: true, total: null}}
      - {action: pinning, request: {actor: "npc:giant_bat"}, outcome: {success: true}, cites: [quest.ability.fly]}
      - {action: pinning, request: {actor: "npc:giant"}, outcome: {success: true}, cites: [quest.ability.never_pinned]}
      - {action: pinning, request: {actor: {flaws: [inflexible], stats: {pinning: 1}}}, error: {code: rule_refused, rule: quest.flaw.inflexible}}
  - name: Leaders go first, the slow last, and monsters after
    action: initiative
    request:
      combatants:
        - {actor: "npc:daemonette"}
        - {actor: {flaws: [slow], stats: {initiative: 9}}}
        - {actor: "npc:wizard"}
        - {actor: "npc:elf"}
        - {actor: {feats: [natural_leader], stats: {initiative: 1}}}
        - {actor: "npc:dwarf", leader: true}
    outcome:
      order:
        [{actor: combatants.5}, {actor: combatants.4}, {actor: combatants.3}, {actor: combatants.2},
         {actor: combatants.1, side: party}, {actor: combatants.0, side: foes}]
    then:
      - action: initiative
        request: {combatants: [{actor: {flaws: [unlikely_leader]}, leader: true}]}
        error: {code: rule_refused, rule: quest.flaw.unlikely_leader}
  - name: A sheet can name its warrior as leader, unless the call names another
    action: initiative
    request: {combatants: [{actor: "npc:elf"}, {actor: &captain {leader: true, stats: {initiative: 1}}}]}
    outcome: {order: [{actor: combatants.1}, {actor: combatants.0}]}
    then:
      - action: initiative
        request: {combatants: [{actor: *captain}, {actor: "npc:elf"}, {actor: "npc:dwarf", leader: true}]}
        outcome: {order: [{actor: combatants.2}, {actor: combatants.1}, {actor: combatants.0}]}
      - action: validate
        request: {sheet: {race: human, class: rogue, leader: true, flaws: [unlikely_leader]}}
        outcome: {violations: [{rule: quest.flaw.unlikely_leader}]}
  - name: A monster whose type is a race counts as one of it
    action: psychology
    request: {actors: [{flaws: [phobia_ogre]}], monster: {monster: ogre}}
    outcome: {success: false, actors: [{total: null, condition: "afraid:ogre"}]}
    cites: [quest.flaw.phobia_ogre]
