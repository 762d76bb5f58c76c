define:
  - &fencer {weapons: [{name: Épée, die: d12}]}
  - &open {target: {}, defend: false}
cases:
  - name: A described weapon, and training with it
    action: attack
    request: {<<: *open, attacker: *fencer, weapon: epee}
    faces: [10, 12]
    outcome: {damage: 12}
    then:
      - {action: attack, request: {<<: *open, attacker: {<<: *fencer, perks: ["weapon_training:epee"]}}, faces: [10, 12], outcome: {damage: 13}}
      - {action: attack, request: {<<: *open, attacker: {weapons: [{name: Swörd, die: d4}]}, weapon: sword}, faces: [10, 8], outcome: {damage: 8}}
  - name: Described armor, and training with it
    action: validate
    request: {ruleset: modos-core, sheet: {armor: {name: Égide, die: d6}, perks: ["armor_training:egide"]}}
    outcome: {derived: {protection: d8}}
  - name: A fired weapon
    action: attack
    request: {<<: *open, attacker: {weapons: [{name: Arbalète, reload: 1}]}}
    faces: [10, 1]
    outcome: {hit: true}
    then:
      - {action: attack, request: {<<: *open, attacker: $attacker, weapon: arbalete}, error: {code: rule_refused, says: reloaded}}
      - {action: reload, request: {actor: {conditions: [{kind: unloaded, weapon: Arbalète, actions: 1}]}, weapon: arbalete}, outcome: {loaded: true}}
  - name: A described power, its skill, and resisting it
    action: cast
    request: {caster: {skills: {eclair: 1}, powers: [{name: Éclair, level: 1, maintainable: true}]}, power: eclair, targets: [{}], defend: false}
    faces: [1, 10]
    outcome: {total: 15}
    then:
      - {action: resist, request: {actor: $targets.0, power: eclair}, faces: [16], outcome: {ended: true}}
  - name: A described disease
    action: disease
    request: {target: {conditions: [{kind: diseased, disease: {name: Fièvre}}]}, disease: {name: Fievre}, cure: potion}
    outcome: {cured: [Fièvre]}
  - name: A free skill, in Latin or Cyrillic letters and no others
    action: check
    request: {actor: {skills: {équitation: 1}}, skill: equitation, attribute: mental}
    faces: [10]
    outcome: {total: 11}
    then:
      - {action: check, request: {actor: {skills: {полёт: 1}}, skill: полет, attribute: mental}, faces: [10], outcome: {total: 11}}
      - {action: check, request: {actor: {skills: {かぎ: 1}}, skill: かき, attribute: mental}, error: {code: unknown_name}}
  - name: Two skills that only an accent tells apart stay two
    action: check
    request: &two {actor: {skills: {pêche: 1, péché: 2, magic: 3, mágic: 4}}, skill: pêche, attribute: mental}
    faces: [10]
    outcome: {total: 11}
    then:
      - {action: check, request: {<<: *two, skill: péché}, faces: [10], outcome: {total: 12}}
      - {action: check, request: {<<: *two, skill: magic}, faces: [10], outcome: {total: 13}}
      - {action: check, request: {<<: *two, skill: mágic}, faces: [10], outcome: {total: 14}}
      - {action: check, request: {<<: *two, skill: peche}, error: {code: unknown_name}}
