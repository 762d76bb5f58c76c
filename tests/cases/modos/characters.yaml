define:
  - &story {goals: [Get home], flaws: [Proud]}
  - &novice {<<: *story, attributes: {physical: 11}, skills: {armed: 1}, perks: [orc, tough]}
  - &quick_start {<<: *story, level: 2, attributes: {physical: 14, metaphysical: 8}, skills: {armed: 2}, perks: [tough, mana]}
  - &open {attacker: {}, target: {}, weapon: sword, defend: false}
cases:
  - name: A finished level 1 character
    action: validate
    request: {sheet: *novice}
    outcome: {legal: true, violations: [], warnings: [], derived: {level: 1, physical: {pool: Health, max_damage: 15}, mental: {pool: Stamina}}}
    cites: [modos.average_person]
  - name: The core quick start
    action: validate
    request: {ruleset: modos-core, sheet: *quick_start}
    outcome: {legal: true, warnings: []}
    then:
      - action: validate
        request: {ruleset: modos-core, sheet: {<<: *quick_start, level: 1}}
        outcome:
          violations: [{rule: modos.maximum_skill_points}, {rule: modos.skill_point}, {rule: modos.character_level}]
          warnings: [{rule: modos.attribute}]
  - name: The level is the root of the skill points
    action: validate
    request: {sheet: {}}
    outcome: {legal: true, derived: {level: 0}}
    cites: [modos.goals_and_flaws]
    then:
      - {action: validate, request: {sheet: {skills: {armed: 3}}}, outcome: {derived: {level: 1}}}
      - {action: validate, request: {sheet: {skills: {armed: 8}}}, outcome: {derived: {level: 2}}}
      - {action: validate, request: {sheet: {skills: {armed: 15}}}, outcome: {derived: {level: 3}}}
      - {action: validate, request: {sheet: {skills: {armed: 16}}}, outcome: {derived: {level: 4}}}
      - {action: validate, request: {sheet: {<<: *novice, level: 5}}, outcome: {warnings: [{rule: modos.level_determination}], derived: {level: 1}}}
  - name: Every violation at once
    action: validate
    request: {sheet: {<<: *novice, skills: {armed: 2}, perks: [diehard, diehard, orc, catfolk, tough, mana]}}
    outcome:
      legal: false
      violations:
        - {rule: modos.maximum_skill_points}
        - {rule: modos.character_level, detail: The sheet has 3 perks more than level 1 grants.}
        - {rule: modos.damage_pool_perk}
        - {rule: modos.perk.diehard}
        - {rule: modos.character_level, detail: "The first standard perk must be racial, and Diehard is not."}
        - {rule: modos.character_level, detail: A character has only one racial perk.}
  - name: Slips in free text are pointed out
    action: validate
    request: {ruleset: modos-core, sheet: {<<: *novice, skills: {armd: 1}, perks: ["weapon_training:swrod"], magic_resistance: 1}}
    outcome: {legal: true, warnings: [{rule: modos.rule_zero}, {rule: modos.skill}, {rule: modos.perk.weapon_training}]}
  - name: Armor penalties by die, down to a score of 0
    action: validate
    request: {sheet: {armor: {die: d4}}}
    outcome: {derived: {armor_penalty: 1}}
    then:
      - {action: validate, request: {sheet: {armor: {die: d10}}}, outcome: {derived: {armor_penalty: 4}}}
      - {action: validate, request: {sheet: {armor: plate}}, outcome: {derived: {armor_penalty: 3}}}
      - {action: validate, request: {sheet: {attributes: {physical: 3}, armor: {die: d12}}}, outcome: {derived: {armor_penalty: 5, physical: {score: 0}}}}
  - name: Many items encumber only with body armor, and gear in hand counts
    action: validate
    request: {sheet: {items: [{name: Arrow, count: 50}]}}
    outcome: {derived: {encumbered: false}}
    then:
      - action: validate
        request: {sheet: {armor: leather, helmet: leather_cap, shield: small_shield, weapons: [sword, claws], items: [{name: Arrow, count: 6}]}}
        outcome: {derived: {items: 9, encumbered: true}}

  - name: A trained skill point brings a level, and its grants
    action: advance
    request: {actor: {<<: *novice, skills: {armed: 1, parry: 1, detect: 1}}, skill: armed, attribute: mental, perks: [endurance]}
    outcome: {level: 2, leveled_up: true, unspent: {attribute_points: 0, perks: 1, pool_perks: 0}}
    sheets: {actor: {skills: {armed: 2}, hero_points: 2, derived: {mental: {max_damage: 15}}}}
    then:
      - {action: advance, request: {actor: $actor, perks: [mana]}, error: {code: rule_refused, rule: modos.damage_pool_perk}}
      - {action: advance, request: {actor: $actor, attribute: mental}, error: {code: rule_refused, rule: modos.character_level}}
      - {action: advance, request: {actor: $actor, skill: armed}, error: {code: rule_refused, rule: modos.maximum_skill_points}}
      - {action: advance, request: {actor: $actor, new_level: true}, error: {code: rule_refused, rule: modos.level_determination}}
      - {action: advance, request: {actor: $actor}, error: {code: invalid_request}}
      - {action: advance, request: {actor: $actor, perks: [diehard]}, outcome: {leveled_up: false, unspent: {perks: 0}}}
      - {action: advance, request: {actor: {skills: {armed: 1}}, perks: [diehard]}, error: {code: rule_refused, says: racial}}
  - name: In core the GM awards the level
    action: advance
    request: {ruleset: modos-core, actor: *quick_start, skill: armed}
    outcome: {level: 3, unspent: {attribute_points: 1, skill_points: 0, perks: 1}}
    changes: {actor: {/level: 3, /skills/armed: 3, /hero_points: 3}}
    then:
      - {action: advance, request: {ruleset: modos-core, actor: $actor, new_level: false, skill: parry}, error: {code: rule_refused, rule: modos.skill_point}}
      - {action: advance, request: {ruleset: modos-core, actor: $actor, new_level: false, perks: [tough]}, outcome: {level: 3, unspent: {perks: 0}}}

  - name: Weapon Training steps its own weapon's die, past d12 too
    action: attack
    request: {<<: *open, attacker: {perks: ["weapon_training:sword"]}}
    faces: [10, 10]
    outcome: {damage: 10}
    cites: [modos.die_steps]
    then:
      - {action: attack, request: {<<: *open, attacker: $attacker, weapon: knife}, faces: [10, 5], error: {code: invalid_dice}}
      - {action: attack, request: {<<: *open, attacker: $attacker, weapon: {name: Sword, die: d12}}, faces: [10, 12], outcome: {damage: 13}}
  - name: Martial Artist, Orc and Catfolk step the unarmed and natural dice
    action: attack
    request: {<<: *open, weapon: unarmed, attacker: {perks: [martial_artist]}}
    faces: [10, 6]
    outcome: {damage: 6}
    then:
      - {action: attack, request: {<<: *open, weapon: unarmed, attacker: {perks: [orc]}}, faces: [10, 6], outcome: {damage: 6}}
      - {action: attack, request: {<<: *open, weapon: unarmed, attacker: {perks: [orc, martial_artist]}}, faces: [10, 7], error: {code: invalid_dice}}
      - {action: attack, request: {<<: *open, weapon: claws, attacker: {perks: [catfolk]}}, faces: [10, 6], outcome: {damage: 6}}
  - name: Fists and claws are both unarmed and natural
    action: attack
    request: &alien {<<: *open, ruleset: modos-core, weapon: claws, attacker: {perks: [martial_artist, "weapon_training:natural"]}}
    faces: [10, 8]
    outcome: {damage: 8}
    then:
      - {action: attack, request: {<<: *alien, weapon: unarmed}, faces: [10, 8], outcome: {damage: 8}}
      - {action: attack, request: {<<: *alien, weapon: claws}, faces: [10, 9], error: {code: invalid_dice, says: 1 to 8}}
      - {action: attack, request: {<<: *alien, weapon: knife}, faces: [10, 5], error: {code: invalid_dice, says: 1 to 4}}
  - name: An NPC has the level that it states, and needs no racial perk
    action: validate
    request: {sheet: "npc:mist_dragon"}
    outcome: {legal: true, derived: {level: 9}}
    then:
      - {action: validate, request: {sheet: "npc:nogan"}, outcome: {legal: true, derived: {level: 1}}}
      - {action: validate, request: {sheet: {npc: true, level: 1, skills: {armed: 2, parry: 2}}}, outcome: {derived: {level: 2}}}
  - name: Half can be taken on a ward, on extra damage and on regress
    action: cast
    request:
      ruleset: modos-core
      take_half: [cost, protection]
      caster: {attributes: {metaphysical: 12}, level: 2, skills: {magic: 1}, perks: [mystic_ward]}
      power: {name: Spell, level: 2, difficulty: 4}
    faces: [16]
    outcome: {total: 22, cost: 4}
    then:
      - action: attack
        request: {<<: *open, take_half: [damage], weapon: {effects: [{do: roll, target: damage, dice: 1d6}]}}
        faces: [10]
        outcome: {damage: 7}
      - action: check
        request: {actor: {}, attribute: mental, opposing_total: 1, take_half: [protection], progress: {maximum: 9, regress: 1d6}}
        faces: [10, 8]
        outcome: {progress: 5}
  - name: Attribute Point
    action: check
    request: {actor: {attributes: {mental: 11}, perks: ["attribute_point:mental"]}, attribute: mental, difficulty: 0}
    faces: [10, 1]
    outcome: {total: 11}
  - name: Backstabber needs a small weapon and no defense
    action: attack
    request: &stab {<<: *open, weapon: knife, attacker: {perks: [backstabber]}}
    faces: [10, 3]
    outcome: {damage: 5}
    then:
      - {action: attack, request: {<<: *stab, defend: true}, faces: [10, 1, 3], outcome: {damage: 3}}
      - {action: attack, request: {<<: *stab, weapon: sword}, faces: [10, 3], outcome: {damage: 3}}
      - {action: attack, request: {<<: *stab, target: {armor: plate}}, faces: [10, 1, 8], outcome: {damage: 1}}
  - name: Diehard adds a hero point to protection
    action: attack
    request: &stand {<<: *open, target: {perks: [diehard], armor: mail, hero_points: 1}, spends: [{actor: target, spend: diehard}]}
    faces: [10, 8, 2, 3]
    outcome: {damage: 3}
    sheets: {target: {hero_points: 0}}
    then:
      - {action: attack, request: {<<: *stand, target: {armor: mail, hero_points: 1}}, error: {code: rule_refused, rule: modos.hero_points}}
  - name: High elf, Spellborn and Northerner
    action: cast
    request:
      caster: {perks: [high_elf], damage: {metaphysical: 9}}
      power: {name: Frost, level: 1, damage: d8, element: cold, target: multi}
      targets: [{perks: [spellborn]}, {perks: [northerner]}]
      defend: false
    faces: [4, 10, 6, 6, 4]
    outcome: {success: true, targets: [{damage: 5}, {damage: 2}]}
    sheets: {caster: {damage: {metaphysical: 14}}}
  - name: A Trader finds d8 more coins
    action: loot
    request: {actor: {perks: [trader], coins: 5}, coins: 20}
    faces: [7]
    changes: {actor: {/coins: 32}}
    exact: true
    then:
      - {action: loot, request: {actor: {}, coins: 2d6}, faces: [3, 4], outcome: {coins: 7}}
  - name: An item's effects apply while it is carried
    action: poison
    request: {target: {items: [{name: Charm, effects: [{do: add, target: poison_resistance, amount: 1}]}]}, rating: 3}
    outcome: {rounds: 2}
    cites: [modos.possessions]
