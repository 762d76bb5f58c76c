define:
  - &stats {weapon_skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 1, willpower: 4, wounds: 10}
  - &pyrophobe {stats: *stats, flaws: [phobia_fire], career: "colour_wizard:fire", power_die: 3}
  - &mage {career: "colour_wizard:fire", power_die: 3, spells: [{name: Épée of Flame, book: lore_of_fire}]}
cases:
  - name: Attacking something ablaze takes a test of 8 from someone who fears fire
    action: attack
    request: {attacker: *pyrophobe, target: npc:mummy, circumstances: [attacking_fire]}
    faces: [3]
    outcome: {blows: [], results: [{result: balks, total: 7}]}
    then:
      - action: attack
        request: {attacker: *pyrophobe, target: npc:mummy, circumstances: [attacking_fire]}
        faces: [4, 6, 6]
        outcome: {damage: 5, results: [{result: acts}]}
      - action: cast
        request: {caster: *pyrophobe, difficulty: 1, circumstances: [starting_fire]}
        faces: [2]
        outcome: {success: false, cost: 0}
  - name: Robust saves against a poisoned blow
    action: attack
    request: {attacker: npc:orc, target: {stats: *stats, feats: [robust]}, circumstances: [poison]}
    faces: [5, 6]
    outcome: {damage: 0, blows: [{stopped_by: quest.feat.robust}]}
  - name: A poisoned blade is poison, and Tomb Rot is disease, with nothing stated
    action: attack
    request:
      ruleset: quest@1.1.0
      attacker: {monster: thug, abilities: [poisoned_blade], stats: *stats}
      target: {stats: *stats, flaws: [weak_constitution]}
    faces: [5, 3]
    outcome: {damage: 6}
    cites: [quest.ability.poisoned_blade]
    then:
      - action: attack
        request: {ruleset: quest@1.1.0, attacker: npc:mummy, target: {stats: *stats, feats: [robust]}, attacks: 1}
        faces: [5, 6]
        outcome: {damage: 0}
        cites: [quest.ability.tomb_rot]
  - name: An Expert gains the attack on reaching that foe
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:undead"]}
      target: npc:orc
      later_targets: [npc:zombie]
      weapon: greatsword
    faces: [6, 6, 1]
    outcome: {attacks: 2, blows: [{target: target}, {target: later_targets.0}]}
  - name: An Expert gains it only once
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:undead"]}
      target: npc:zombie
      later_targets: [npc:orc, npc:skeleton]
      weapon: greatsword
    faces: [6, 6, 6, 6]
    outcome: {attacks: 2, kills: 2}
  - name: A Grapple leaves no attack in that turn
    action: attack
    request: {attacker: {stats: *stats, skills: [grapple], used: {grapple: 1}}, target: npc:orc}
    error: {code: rule_refused, rule: quest.skill.grapple}
  - name: A Mighty Blow has used a blow and at least one attack more
    action: attack
    request:
      attacker: {stats: {<<: *stats, attacks: 3}, skills: [mighty_blow], used: {mighty_blow: 1}}
      target: npc:mummy
    faces: [1]
    outcome: {attacks: 1}
  - name: A minotaur is too big for Cut Throat
    action: attack
    request: {attacker: &rogue {stats: *stats, skills: [cut_throat], weapon: sword}, target: npc:minotaur, skills: [cut_throat]}
    error: {code: rule_refused, rule: quest.skill.cut_throat}
    then:
      - action: attack
        request: {ruleset: quest@1.1.0, attacker: *rogue, target: npc:giant_bat, skills: [cut_throat]}
        error: {code: rule_refused, rule: quest.skill.cut_throat, because: quest.ability.beast}
  - name: There is no deathblow without a kill
    action: attack
    request: {attacker: {stats: *stats}, target: npc:orc, deathblow: true}
    error: {code: rule_refused, rule: quest.deathblow}
  - name: A blow rolls at least one damage die
    house: {rules: [{id: quest.flaw.feeble, kind: flaw, name: Feeble, gain: 1, effects: [{do: add, target: damage_dice, amount: -3}]}]}
    action: attack
    request: {attacker: {stats: *stats, flaws: [feeble]}, target: npc:orc}
    faces: [5, 2]
    outcome: {damage: 2}

  - name: A prepared spell is cast by name, whatever its accents, with the call's difficulty
    action: cast
    request: {caster: *mage, spell: epee of flame, difficulty: 3}
    faces: [6]
    outcome: {success: true, cost: 1}
    then:
      - {action: cast, request: {caster: *mage, spell: epee of flame}, error: {code: invalid_request, pointer: /difficulty}}
      - {action: cast, request: {caster: *mage, spell: Frost}, error: {code: unknown_name, pointer: /spell}}
  - name: A prepared spell must be from a book that the career opens
    action: cast
    request: {caster: {<<: *mage, career: "colour_wizard:life"}, spell: epee of flame, difficulty: 3}
    error: {code: rule_refused, rule: quest.book.lore_of_fire}
  - name: A monster casts a spell that its sheet describes, as a High Mage would
    action: cast
    request:
      caster: {monster: shaman, spells: [{name: Zap, book: common_magic, difficulty: 6, damage: {roll: 2d6}}]}
      spell: Zap
      targets: [npc:barbarian]
    faces: [3, 4, 5, 2]
    outcome: {success: true, total: 7, damage: 4}
  - name: The base game's Wizard casts
    action: cast
    request: {ruleset: quest@1.1.0, caster: npc:wizard, difficulty: 5}
    faces: [4, 2]
    outcome: {success: true, cost: 4}
