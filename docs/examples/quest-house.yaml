# A new career, which grants a new skill with a roll table of its own.
id: witch-hunters
version: 1.0.0
extends: quest@1.0.0
name: Witch Hunters
options: {deathblow: unhurt_victim}
rules:
  - id: quest.skill.denounce
    kind: skill
    name: Denounce
    text: Once a combat, a d6 plus Willpower. On 7 a monster loses its turn; on 10 it takes 1d6 Wounds too.
    cost: 4
    minimums: [{of: [willpower], at_least: 4}]
    limit: {per: combat}
    tables:
      - deed: true
        targets: one
        dice: 1d6
        plus: [willpower]
        rows:
          - at_least: 10
            result: smitten
            text: The monster reels and burns
            success: true
            then: [{to: targets, impose: turn_lost}, {to: targets, lose: wounds, amount: 1d6}]
          - at_least: 7
            result: cowed
            text: The monster cowers
            success: true
            then: [{to: targets, impose: turn_lost}]
          - {result: ignored, text: The monster sneers}

  - id: quest.career.witch_hunter
    kind: career
    name: Witch Hunter
    text: A human who hunts sorcerers, and hits daemons at +1.
    cost: 9
    races: [human]
    classes: [fighter, ranger]
    minimums: [{of: [willpower], at_least: 4}]
    conflicts: [arcane_sight]
    grants: [denounce, "expert:magic_users", austere]
    effects: [{do: add, target: to_hit, amount: 1, when: ["foe_category:daemons"]}]
