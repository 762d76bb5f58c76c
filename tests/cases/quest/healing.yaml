define:
  - &patient {stats: {toughness: 3, wounds: 12, willpower: 4}, wounds: 2}
  - &medic {battle_level: 2, skills: [emergency_healing]}
  - &own_medic {<<: *patient, skills: [emergency_healing]}
  - &on_self {healer: *own_medic, skill: emergency_healing}
cases:
  - name: "Example 17a, b: Emergency Healing"
    action: heal
    request: &surgery {healer: *medic, target: *patient, skill: emergency_healing}
    faces: [4, 5]
    outcome: {success: true, total: 7, healed: 7}
    sheets: {target: {wounds: 9}, healer: {conditions: [{name: turn_lost}]}}
    exact: true
    then:
      - action: heal
        request: *surgery
        faces: [3, 2]
        outcome: {success: false, healed: 0}
        sheets: {target: {conditions: [{name: unconscious, turns: 2}]}}
      - {action: heal, request: {<<: *surgery, circumstances: [monsters_on_board]}, error: {code: rule_refused, says: monsters_on_board}}
      - {action: heal, request: {<<: *surgery, target: "npc:orc"}, error: {code: rule_refused, says: foe_monster}}
  - name: "Example 17c: Herblore heals no higher than starting Wounds"
    action: heal
    request: &herbs {healer: {skills: [herblore]}, target: {<<: *patient, wounds: 9}, skill: herblore}
    faces: [6, 2, 4]
    outcome: {healed: 3}
    sheets: {target: {wounds: 12}}
    exact: true
    then:
      - {action: heal, request: {<<: *herbs, healer: $healer}, error: {code: rule_refused, says: this turn}}
      - {action: heal, request: {<<: *herbs, circumstances: [monsters_nearby]}, faces: [4, 2], outcome: {healed: 2}}
      - {action: heal, request: *herbs, faces: [3], outcome: {success: false, healed: 0, damage: 0}}
      - {action: heal, request: *herbs, faces: [1, 4], outcome: {damage: 4}, sheets: {target: {wounds: 5}}}
  - name: "Option self_healing: the die must be over 5"
    action: heal
    request: *on_self
    faces: [5, 1]
    outcome: {success: false}
    then:
      - {action: heal, request: *on_self, faces: [6, 1], outcome: {healed: 2}}
  - name: "Option self_healing: Toughness 5"
    action: heal
    house: {options: {self_healing: toughness_5}}
    request: *on_self
    faces: [2, 1]
    outcome: {success: true, total: 7}
    then:
      - {action: heal, request: *on_self, faces: [1, 1], outcome: {success: false}}
  - name: "Option self_healing: the total must be over 5"
    action: heal
    house: {options: {self_healing: total_over_5}}
    request: *on_self
    faces: [3, 1]
    outcome: {success: true, total: 6}
    then:
      - {action: heal, request: *on_self, faces: [2, 1], outcome: {success: false}}
  - name: "Option self_healing: only with Toughness 6"
    action: heal
    house: {options: {self_healing: needs_toughness_6}}
    request: *on_self
    error: {code: rule_refused, says: Toughness of 6}
    then:
      - {action: heal, request: {<<: *on_self, healer: {<<: *own_medic, stats: {toughness: 6, wounds: 12}}}, faces: [1, 1], outcome: {success: true}}
  - name: Hypnosis heals only oneself, in peace, and takes the turn
    action: heal
    request: &trance {healer: {<<: *patient, skills: [hypnosis, leap]}, skill: hypnosis}
    faces: [4]
    outcome: {healed: 4, total: null}
    then:
      - {action: heal, request: {<<: *trance, healer: $healer}, error: {code: rule_refused, rule: quest.condition.turn_lost}}
      - {action: heal, request: {<<: *trance, circumstances: [monsters_nearby]}, error: {code: rule_refused, rule: quest.skill.hypnosis}}
      - {action: heal, request: {<<: *trance, circumstances: [monsters_on_board]}, faces: [2], outcome: {healed: 2}}
      - {action: heal, request: {<<: *trance, target: *patient}, error: {code: rule_refused, says: no targets}}
      - {action: heal, request: {<<: *trance, skill: leap}, error: {code: rule_refused, says: does not heal}}
  - name: Supplies are used up
    action: heal
    request: {healer: {<<: *patient, supplies: {bandage: 1}}, item: bandage}
    changes: {healer: {/wounds: 5, /supplies/bandage: 0}}
    then:
      - {action: heal, request: {healer: $healer, item: bandage}, error: {code: rule_refused, rule: quest.supply.bandage}}
  - name: The selfish must pass a test to share
    action: heal
    request: &share {healer: {<<: *patient, flaws: [selfish], supplies: {bandage: 1}}, target: *patient, item: bandage}
    faces: [2]
    outcome: {success: false, healed: 0}
    changes: {}
    then:
      - {action: heal, request: *share, faces: [3], outcome: {success: true, healed: 3}}
  - name: A glutton eats another provision, or the last one
    action: heal
    request: {healer: &glutton {<<: *patient, flaws: [glutton], supplies: {provision: 2}}, target: *patient, item: provision}
    faces: [3]
    outcome: {success: true, healed: 2}
    changes: {healer: {/wounds: 4, /supplies/provision: 0}, target: {/wounds: 4}}
    then:
      - {action: heal, request: {healer: *glutton, target: *patient, item: provision}, faces: [4], sheets: {healer: {supplies: {provision: 1}}}}
      - action: heal
        request: {healer: $healer, target: *patient, item: provision}
        faces: [1]
        outcome: {success: false, healed: 0}
        changes: {healer: {/wounds: 4, /supplies/provision: 0}}
