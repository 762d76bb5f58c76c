# Every cell of the helmet table. Each protection die shows its top face, which a smaller die would lack.
define:
  - &blow {attacker: {}, weapon: sword, defend: false}
cases:
  - name: no armor, no helmet
    action: attack
    request: {<<: *blow, target: {}}
    faces: [10, 1]
    outcome: {blows: [{protection: 0}]}
    sheets: {target: {derived: {protection: null}}}
  - name: no armor, d4 helmet
    action: attack
    request: {<<: *blow, target: {helmet: {die: d4}}}
    faces: [10, 1]
    outcome: {blows: [{protection: 0}]}
    sheets: {target: {derived: {protection: null}}}
  - name: no armor, d6 helmet
    action: attack
    request: {<<: *blow, target: {helmet: {die: d6}}}
    faces: [10, 1]
    outcome: {blows: [{protection: 0}]}
    sheets: {target: {derived: {protection: null}}}
  - name: no armor, d8 helmet
    action: attack
    request: {<<: *blow, target: {helmet: {die: d8}}}
    faces: [10, 1]
    outcome: {blows: [{protection: 0}]}
    sheets: {target: {derived: {protection: null}}}
  - name: no armor, d10 helmet
    action: attack
    request: {<<: *blow, target: {helmet: {die: d10}}}
    faces: [10, 1]
    outcome: {blows: [{protection: 0}]}
    sheets: {target: {derived: {protection: null}}}
  - name: no armor, d12 helmet
    action: attack
    request: {<<: *blow, target: {helmet: {die: d12}}}
    faces: [10, 1]
    outcome: {blows: [{protection: 0}]}
    sheets: {target: {derived: {protection: null}}}
  - name: d4 armor, no helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d4}}}
    faces: [10, 1, 4]
    outcome: {blows: [{protection: 3}]}
    sheets: {target: {derived: {protection: d4-1}}}
  - name: d4 armor, d4 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d4}, helmet: {die: d4}}}
    faces: [10, 1, 4]
    outcome: {blows: [{protection: 4}]}
    sheets: {target: {derived: {protection: d4}}}
  - name: d4 armor, d6 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d4}, helmet: {die: d6}}}
    faces: [10, 1, 4]
    outcome: {blows: [{protection: 5}]}
    sheets: {target: {derived: {protection: d4+1}}}
  - name: d4 armor, d8 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d4}, helmet: {die: d8}}}
    faces: [10, 1, 6]
    outcome: {blows: [{protection: 6}]}
    sheets: {target: {derived: {protection: d6}}}
  - name: d4 armor, d10 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d4}, helmet: {die: d10}}}
    faces: [10, 1, 6]
    outcome: {blows: [{protection: 6}]}
    sheets: {target: {derived: {protection: d6}}}
  - name: d4 armor, d12 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d4}, helmet: {die: d12}}}
    faces: [10, 1, 6]
    outcome: {blows: [{protection: 6}]}
    sheets: {target: {derived: {protection: d6}}}
  - name: d6 armor, no helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d6}}}
    faces: [10, 1, 4]
    outcome: {blows: [{protection: 4}]}
    sheets: {target: {derived: {protection: d4}}}
  - name: d6 armor, d4 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d6}, helmet: {die: d4}}}
    faces: [10, 1, 6]
    outcome: {blows: [{protection: 5}]}
    sheets: {target: {derived: {protection: d6-1}}}
  - name: d6 armor, d6 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d6}, helmet: {die: d6}}}
    faces: [10, 1, 6]
    outcome: {blows: [{protection: 6}]}
    sheets: {target: {derived: {protection: d6}}}
  - name: d6 armor, d8 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d6}, helmet: {die: d8}}}
    faces: [10, 1, 6]
    outcome: {blows: [{protection: 7}]}
    sheets: {target: {derived: {protection: d6+1}}}
  - name: d6 armor, d10 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d6}, helmet: {die: d10}}}
    faces: [10, 1, 8]
    outcome: {blows: [{protection: 8}]}
    sheets: {target: {derived: {protection: d8}}}
  - name: d6 armor, d12 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d6}, helmet: {die: d12}}}
    faces: [10, 1, 8]
    outcome: {blows: [{protection: 8}]}
    sheets: {target: {derived: {protection: d8}}}
  - name: d8 armor, no helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d8}}}
    faces: [10, 1, 6]
    outcome: {blows: [{protection: 6}]}
    sheets: {target: {derived: {protection: d6}}}
  - name: d8 armor, d4 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d8}, helmet: {die: d4}}}
    faces: [10, 1, 6]
    outcome: {blows: [{protection: 6}]}
    sheets: {target: {derived: {protection: d6}}}
  - name: d8 armor, d6 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d8}, helmet: {die: d6}}}
    faces: [10, 1, 8]
    outcome: {blows: [{protection: 7}]}
    sheets: {target: {derived: {protection: d8-1}}}
  - name: d8 armor, d8 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d8}, helmet: {die: d8}}}
    faces: [10, 1, 8]
    outcome: {blows: [{protection: 8}]}
    sheets: {target: {derived: {protection: d8}}}
  - name: d8 armor, d10 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d8}, helmet: {die: d10}}}
    faces: [10, 1, 8]
    outcome: {blows: [{protection: 9}]}
    sheets: {target: {derived: {protection: d8+1}}}
  - name: d8 armor, d12 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d8}, helmet: {die: d12}}}
    faces: [10, 1, 10]
    outcome: {blows: [{protection: 10}]}
    sheets: {target: {derived: {protection: d10}}}
  - name: d10 armor, no helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d10}}}
    faces: [10, 1, 8]
    outcome: {blows: [{protection: 8}]}
    sheets: {target: {derived: {protection: d8}}}
  - name: d10 armor, d4 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d10}, helmet: {die: d4}}}
    faces: [10, 1, 8]
    outcome: {blows: [{protection: 8}]}
    sheets: {target: {derived: {protection: d8}}}
  - name: d10 armor, d6 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d10}, helmet: {die: d6}}}
    faces: [10, 1, 8]
    outcome: {blows: [{protection: 8}]}
    sheets: {target: {derived: {protection: d8}}}
  - name: d10 armor, d8 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d10}, helmet: {die: d8}}}
    faces: [10, 1, 10]
    outcome: {blows: [{protection: 9}]}
    sheets: {target: {derived: {protection: d10-1}}}
  - name: d10 armor, d10 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d10}, helmet: {die: d10}}}
    faces: [10, 1, 10]
    outcome: {blows: [{protection: 10}]}
    sheets: {target: {derived: {protection: d10}}}
  - name: d10 armor, d12 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d10}, helmet: {die: d12}}}
    faces: [10, 1, 10]
    outcome: {blows: [{protection: 11}]}
    sheets: {target: {derived: {protection: d10+1}}}
  - name: d12 armor, no helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d12}}}
    faces: [10, 1, 10]
    outcome: {blows: [{protection: 10}]}
    sheets: {target: {derived: {protection: d10}}}
  - name: d12 armor, d4 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d12}, helmet: {die: d4}}}
    faces: [10, 1, 10]
    outcome: {blows: [{protection: 10}]}
    sheets: {target: {derived: {protection: d10}}}
  - name: d12 armor, d6 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d12}, helmet: {die: d6}}}
    faces: [10, 1, 10]
    outcome: {blows: [{protection: 10}]}
    sheets: {target: {derived: {protection: d10}}}
  - name: d12 armor, d8 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d12}, helmet: {die: d8}}}
    faces: [10, 1, 10]
    outcome: {blows: [{protection: 10}]}
    sheets: {target: {derived: {protection: d10}}}
  - name: d12 armor, d10 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d12}, helmet: {die: d10}}}
    faces: [10, 1, 12]
    outcome: {blows: [{protection: 11}]}
    sheets: {target: {derived: {protection: d12-1}}}
  - name: d12 armor, d12 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d12}, helmet: {die: d12}}}
    faces: [10, 1, 12]
    outcome: {blows: [{protection: 12}]}
    sheets: {target: {derived: {protection: d12}}}
  - name: Trained in d8 armor, no helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d8}, perks: ["armor_training:armor"]}}
    faces: [10, 1, 8]
    outcome: {blows: [{protection: 8}]}
    sheets: {target: {derived: {protection: d8}}}
  - name: Trained in d10 armor, d12 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d10}, helmet: {die: d12}, perks: ["armor_training:armor"]}}
    faces: [10, 1, 12]
    outcome: {blows: [{protection: 13}]}
    sheets: {target: {derived: {protection: d12+1}}}
  - name: Trained in d12 armor, d12 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d12}, helmet: {die: d12}, perks: ["armor_training:armor"]}}
    faces: [10, 1, 12]
    outcome: {blows: [{protection: 13}]}
    sheets: {target: {derived: {protection: d12+1}}}
  - name: Trained in d12 armor, d10 helmet
    action: attack
    request: {<<: *blow, target: {armor: {die: d12}, helmet: {die: d10}, perks: ["armor_training:armor"]}}
    faces: [10, 1, 12]
    outcome: {blows: [{protection: 12}]}
    sheets: {target: {derived: {protection: d12}}}
