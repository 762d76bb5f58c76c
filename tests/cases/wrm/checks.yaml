define:
  - &brute {attributes: {warrior: 6, rogue: 2, mage: 2}, skills: [Axes]}
cases:
  - name: A skilled 6 explodes
    action: check
    request: {actor: *brute, attribute: warrior, skill: axes, difficulty: 9}
    faces: [6, 2]
    outcome: {success: true, total: 16}
    cites: [wrm.check, wrm.skill.axes]
    exact: true
    then:
      - action: check
        request: {actor: $actor, attribute: warrior, skill: axs, difficulty: 9}
        error: {code: unknown_name, pointer: /skill, says: Did you mean 'axes'}
  - name: A house talent applies by tag
    action: check
    house:
      rules:
        - {id: wrm.talent.woodsman, kind: talent, name: Woodsman, effects: [{do: add, target: check, amount: 1, when: ["skill:axes"]}]}
    request: {actor: {<<: *brute, talents: [woodsman]}, attribute: warrior, skill: axes, difficulty: 9}
    faces: [1]
    outcome: {total: 10}
    changes: {}
