define:
  - &hero {attributes: {strength: 12, dexterity: 11, willpower: 9}}
cases:
  - name: The row is the HP lost, after armor, and a lower roll changes nothing
    action: attack
    request: {attacker: "npc:wolf", target: {hp: 2, max_hp: 6, armor: 1}}
    faces: [3, 5]
    outcome: {scar: 2, critical: false}
    changes: {target: {/hp: 0}}
  - name: 1. Lasting Scar
    action: adjust
    request: {targets: [{<<: *hero, hp: 1}], amount: -1}
    faces: [3, 5]
    sheets: {targets.0: {hp: 0, max_hp: 5}}
  - name: 2. Rattling Blow
    action: adjust
    request: {targets: [{<<: *hero, hp: 2}], amount: -2}
    faces: [6]
    sheets: {targets.0: {hp: 0, max_hp: 6}}
  - name: 3. Walloped
    action: adjust
    request: {targets: [{<<: *hero, hp: 3}], amount: -3}
    sheets: {targets.0: {hp: 0, conditions: [{name: walloped}]}}
    then:
      - {action: rest, request: {actor: $targets.0}, outcome: {healed: 0}}
      - {action: rest, request: {actor: $actor, length: night}, faces: [2], sheets: {actor: {hp: 5, max_hp: 5, conditions: []}}}
      - action: recover
        request: {actor: $targets.0, scar: walloped}
        faces: [1]
        sheets: {actor: {max_hp: 4, conditions: []}}
  - name: 4. Broken Limb
    action: adjust
    request: {targets: [{<<: *hero, hp: 4}], amount: -4}
    faces: [5]
    sheets: {targets.0: {hp: 0, conditions: [{name: broken_limb}]}}
    then:
      - action: recover
        request: {actor: $targets.0, scar: broken_limb}
        faces: [3, 4]
        sheets: {actor: {max_hp: 7, conditions: []}}
  - name: 5. Diseased
    action: adjust
    request: {targets: [{<<: *hero, hp: 5}], amount: -5}
    sheets: {targets.0: {hp: 0, conditions: [{name: diseased}]}}
    then:
      - action: recover
        request: {actor: $targets.0, scar: diseased}
        faces: [1, 2]
        sheets: {actor: {max_hp: 5, conditions: []}}
  - name: 6. Reorienting Head Wound
    action: adjust
    request: {targets: [{<<: *hero, hp: 6}], amount: -6}
    faces: [3, 6, 4, 4]
    sheets: {targets.0: {hp: 0, attributes: {strength: 12, dexterity: 14}, max_dexterity: 14}}
  - name: 7. Hamstrung
    action: adjust
    request: {targets: [{<<: *hero, hp: 7}], amount: -7}
    sheets: {targets.0: {hp: 0, conditions: [{name: hamstrung}]}}
    then:
      - action: recover
        request: {actor: $targets.0, scar: hamstrung}
        faces: [5, 5, 3]
        sheets: {actor: {max_dexterity: 13, conditions: []}}
  - name: 8. Deafened
    action: adjust
    request: {targets: [{<<: *hero, hp: 8}], amount: -8}
    faces: [9, 3]
    sheets: {targets.0: {hp: 0, max_willpower: 12, conditions: [{name: deafened}]}}
  - name: 9. Re-brained
    action: adjust
    request: {targets: [{<<: *hero, hp: 9}], amount: -9}
    faces: [4, 4, 3]
    sheets: {targets.0: {hp: 0, max_willpower: 11}}
  - name: 10. Sundered
    action: adjust
    request: {targets: [{<<: *hero, hp: 10}], amount: -10}
    faces: [2, 6]
    sheets: {targets.0: {hp: 0, max_willpower: 15, conditions: [{name: sundered}]}}
  - name: 10. Sundered, with the save failed
    action: adjust
    request: {targets: [{<<: *hero, hp: 10}], amount: -10}
    faces: [10]
    sheets: {targets.0: {hp: 0, max_willpower: 9}}
  - name: 11. Mortal Wound
    action: adjust
    request: {targets: [{<<: *hero, hp: 11}], amount: -11}
    sheets: {targets.0: {hp: 0, dying: true, derived: {deprived: true}}}
    then:
      - action: recover
        request: {actor: $targets.0, scar: mortal_wound}
        faces: [1, 3]
        sheets: {actor: {max_hp: 4, dying: false, conditions: []}}
  - name: 12. Doomed, and the save passes
    action: adjust
    request: {targets: [{<<: *hero, hp: 12}], amount: -12}
    sheets: {targets.0: {hp: 0, conditions: [{name: doomed}]}}
    then:
      - action: adjust
        request: {targets: [$targets.0], amount: -1}
        faces: [11, 6, 6, 3]
        sheets: {targets.0: {max_hp: 15, conditions: []}}
  - name: Past 12 is Doomed, and the save fails
    action: adjust
    request: {targets: [{<<: *hero, hp: 14}], amount: -14}
    sheets: {targets.0: {hp: 0, conditions: [{name: doomed}]}}
    then:
      - action: adjust
        request: {targets: [$targets.0], amount: -1}
        faces: [12]
        sheets: {targets.0: {conditions: [{name: dead}]}}
