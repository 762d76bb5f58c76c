cases:
  - name: A spare success leaves the target reeling
    action: strike
    request: {attacker: "npc:thug", target: {brawn: 2}}
    faces: [5, 2, 6]
    outcome: {hit: true, damage: 2}
    sheets: {target: {health: 3, conditions: [{name: reeling, rounds: 1}]}}
  - name: One success is a glimpse
    action: notice
    request: {actor: {wits: 2}}
    faces: [6, 4]
    outcome: {result: glimpse}
