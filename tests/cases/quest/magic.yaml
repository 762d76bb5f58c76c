define:
  - &priest {career: priest_of_sigmar}
  - &wizard {career: "colour_wizard:fire", stored_power: 4}
  - &mage {career: high_mage}
  - &hurt {stats: {weapon_skill: 4, strength: 4, toughness: 4, attacks: 1, wounds: 12}, wounds: 2}
cases:
  - name: "Example 18: a prayer must beat its difficulty, and cannot be resisted"
    action: cast
    request: &prayer {caster: *priest, power_die: 4, difficulty: 7, targets: ["npc:daemonette"]}
    faces: [3]
    outcome: {success: false, total: 7, targets: []}
    exact: true
    then:
      - {action: cast, request: *prayer, faces: [4], outcome: {success: true, total: 8, cost: 0, resisted: 0}}
      - {action: cast, request: {caster: $caster, difficulty: 3}, error: {code: rule_refused, rule: quest.casting.priest}}
  - name: "Option casting_ties: succeed"
    action: cast
    house: {options: {casting_ties: succeed}}
    request: *prayer
    faces: [3]
    outcome: {success: true}
    then:
      - {action: cast, request: {caster: *wizard, power_die: 3, difficulty: 8}, faces: [4], outcome: {success: true, cost: 4}}
  - name: "Example 19a: a colour wizard spends the turn's power, then stored power"
    action: cast
    request: {caster: *wizard, power_die: 3, difficulty: 8}
    faces: [4]
    outcome: {success: true, total: 9, cost: 5}
    sheets: {caster: {stored_power: 2, power_spent: 3}}
    exact: true
    then:
      - {action: cast, request: {caster: $caster, difficulty: 8}, faces: [6], outcome: {success: false, cost: 1}, sheets: {caster: {stored_power: 1}}}
      - {action: cast, request: {caster: $caster, difficulty: 2}, faces: [6], outcome: {success: true, cost: 1}}
      - {action: cast, request: {caster: $caster, difficulty: 2}, error: {code: rule_refused, rule: quest.casting.colour}}
      - {action: cast, request: {caster: $caster, difficulty: 2, power_die: 6}, error: {code: rule_refused, rule: quest.turn}}
      - {action: pass_time, request: {actors: [$caster], turns: 1, power_die: 6}, outcome: {power_die: 6}}
      - {action: cast, request: {caster: $actors.0, difficulty: 6}, faces: [1], outcome: {success: true, cost: 6, power_die: 6}}
  - name: "Example 19b: a hedge wizard pays the difficulty"
    action: cast
    request: {caster: {career: hedge_wizard, battle_level: 2}, power_die: 4, difficulty: 4}
    outcome: {success: true, cost: 4}
    then:
      - {action: cast, request: {caster: $caster, difficulty: 3}, error: {code: rule_refused, says: has 2 power}}
      - {action: cast, request: {caster: {career: hedge_wizard}, difficulty: 4}, faces: [2], outcome: {success: false, cost: 0}}
  - name: A high mage rolls the power die if need be, and casts as often as the caller allows
    action: cast
    request: {caster: *mage, difficulty: 6}
    faces: [5, 2]
    outcome: {success: true, total: 7, power_die: 5}
    exact: true
    then:
      - {action: cast, request: {caster: $caster, difficulty: 6}, error: {code: rule_refused, rule: quest.casting.high}}
      - {action: cast, request: {caster: $caster, difficulty: 6, spells_per_turn: 2}, faces: [3], outcome: {total: 8}}
  - name: A singing bard can only move, until the song ends
    action: cast
    request: {caster: {<<: *hurt, career: bard, stats: {pinning: 1}}, power_die: 4, difficulty: 5, targets: ["npc:daemonette"]}
    faces: [2]
    sheets: {caster: {conditions: [{name: singing}]}}
    then:
      - {action: attack, request: {attacker: $caster, target: "npc:orc"}, error: {code: rule_refused, rule: quest.condition.singing}}
      - {action: pinning, request: {actor: $caster}, outcome: {success: true}}
      - {action: use, request: {actor: $caster, trait: singing}, sheets: {actor: {conditions: []}}}
      - {action: cast, request: {caster: $caster, difficulty: 9, spells_per_turn: 2}, faces: [1], sheets: {caster: {conditions: []}}}
  - name: Each target resists for itself, and the spell is still paid for
    action: cast
    request: {caster: *wizard, power_die: 3, difficulty: 4, damage: {roll: 2d6}, targets: ["npc:daemonette", "npc:daemonette"]}
    faces: [3, 6, 5, 4, 4]
    outcome: {cost: 2, resisted: 1, targets: [{resisted: true, damage: 0}, {resisted: false, damage: 5}]}
    exact: true
  - name: Disbelief resists even healing
    action: cast
    request: &mending {caster: *mage, power_die: 6, difficulty: 4, healing: 1d6, targets: [{<<: *hurt, feats: [disbelief_in_magic]}]}
    faces: [1, 6]
    outcome: {resisted: 1, healed: 0}
    then:
      - {action: cast, request: *mending, faces: [1, 5, 3], outcome: {healed: 3}}
  - name: Arcane magic frightens those who fear it, and prayers do not
    action: cast
    request: {<<: *mending, targets: [&fearful {<<: *hurt, flaws: [fear_of_magic]}, {<<: *hurt, flaws: [phobia_magic]}]}
    faces: [1, 5, 3, 4, 2, 4, 2]
    outcome: {targets: [{results: [{result: afraid}]}, {results: [{result: calm}]}]}
    sheets: {targets.0: {wounds: 4, conditions: [{name: spooked, turns: 7}]}}
    then:
      - {action: attack, request: {attacker: $targets.0, target: "npc:orc"}, faces: [3], outcome: {total: 2}}
      - {action: cast, request: {<<: *mending, caster: *priest, targets: [*fearful]}, faces: [1, 5], outcome: {healed: 5}}
  - name: Fear and size raise the difficulty
    action: cast
    request: {caster: {<<: *mage, conditions: [{name: "terrified:wraith"}]}, power_die: 4, difficulty: 5, targets: ["npc:orc", "npc:wraith"]}
    faces: [3]
    outcome: {difficulty: 7, success: false}
    then:
      - action: cast
        request: {caster: *mage, power_die: 4, difficulty: 5, targets: [{monster: dragon, battle_level: 8, abilities: [large_monster]}]}
        faces: [6]
        outcome: {difficulty: 13}
  - name: Magic needs a career that allows it
    action: cast
    request: {caster: {feats: [arcane_sight]}, difficulty: 4}
    error: {code: rule_refused, rule: quest.books}
    then:
      - {action: cast, request: {caster: {<<: *mage, flaws: [phobia_magic]}, difficulty: 4}, error: {code: rule_refused, rule: quest.flaw.phobia_magic}}
  - name: A house spell must be in an open book, and prepared
    action: cast
    house: {rules: [{id: quest.spell.fireball, kind: spell, name: Fireball, book: lore_of_fire, difficulty: 5, damage: {roll: 1d6, ignores: [toughness]}}]}
    request: {caster: {<<: *wizard, spells: [{name: Fireball, book: lore_of_fire}]}, spell: fireball, power_die: 2, targets: ["npc:orc"]}
    faces: [4, 3]
    outcome: {cost: 2, targets: [{damage: 3, felled: true}]}
    then:
      - {action: cast, request: {caster: *wizard, spell: fireball}, error: {code: rule_refused, says: not prepared}}
      - {action: cast, request: {caster: *priest, spell: fireball}, error: {code: rule_refused, rule: quest.book.lore_of_fire}}
