define:
  - &rogue {abilities: {dexterity: 17, strength: 7, wisdom: 12}, skills: {Sleight of Hand: 7}, saves: {dexterity: 5}}
cases:
  - name: A score of 7 gives -2
    action: check
    request: {actor: *rogue, ability: strength, difficulty: 10}
    faces: [12]
    outcome: {total: 10, success: true}
    exact: true
  - name: A skill that is listed has its whole bonus
    action: check
    request: {actor: *rogue, skill: sleight of hand, difficulty: 15, advantage: true}
    faces: [3, 7]
    outcome: {total: 14, success: false}
    cites: [srd5.skill.sleight_of_hand, srd5.advantage]
    then:
      - {action: check, request: {actor: *rogue, skill: sleight_of_hand, ability: strength}, faces: [10], outcome: {total: 12}}
      - {action: check, request: {actor: *rogue, skill: perception}, faces: [10], outcome: {total: 11, success: null}}
      - {action: check, request: {actor: *rogue}, error: {code: rule_refused}}
  - name: Advantage and disadvantage cancel, however many there are of each
    action: check
    request: {actor: {conditions: [poisoned, frightened], exhaustion: 1}, ability: wisdom, advantage: true}
    faces: [9]
    outcome: {total: 9}
    cites: [srd5.condition.poisoned, srd5.condition.frightened, srd5.exhaustion]
  - name: A save that is listed has its whole bonus, and a 20 is no sure success
    action: save
    request: {actor: *rogue, ability: dexterity, difficulty: 26}
    faces: [20]
    outcome: {total: 25, success: false}
  - name: The restrained save against Dexterity with disadvantage, and against the rest as usual
    action: save
    request: {actor: {conditions: [restrained]}, ability: dexterity, difficulty: 10}
    faces: [18, 4]
    outcome: {total: 4, success: false}
    then:
      - {action: save, request: {actor: $actor, ability: strength, difficulty: 10}, faces: [10], outcome: {success: true}}
  - name: The stunned and the petrified fail Strength and Dexterity saves, and still make the others
    action: save
    request: {actor: {conditions: [stunned]}, ability: strength, difficulty: 1}
    outcome: {total: null, success: false}
    then:
      - {action: save, request: {actor: $actor, ability: wisdom, difficulty: 5}, faces: [5], outcome: {success: true}}
      - {action: save, request: {actor: {conditions: [petrified]}, ability: dexterity}, outcome: {success: false}}
  - name: The third level of exhaustion hinders saves, and the fourth halves hit points
    action: save
    request: {actor: {exhaustion: 3, hp: 15}, ability: wisdom}
    faces: [2, 19]
    outcome: {total: 2}
    then:
      - {action: adjust, request: {targets: [$actor], pool: exhaustion, amount: 1}, sheets: {targets.0: {hp: 7}}}
      - {action: adjust, request: {targets: [$targets.0], pool: exhaustion, amount: 2}, outcome: {down: true}}
  - name: The incapacitated take no action
    action: check
    request: {actor: {conditions: [incapacitated]}, ability: wisdom}
    error: {code: rule_refused, rule: srd5.condition.incapacitated}
  - name: A condition does not take on whoever is immune to it
    action: condition
    request: {targets: ["npc:warhorse_skeleton"], add: poisoned}
    changes: {}
