rules:
  - id: quest.condition.steady
    kind: condition
    name: Steady
    text: Has faced this type of monster unafraid, and does not test against it again in this combat.
    choice: &monster {of: monster}
    lasts: combat
  - id: quest.condition.afraid
    kind: condition
    name: Afraid
    text: At -1 to hit this type of monster, and spells against it are 1 harder.
    choice: *monster
    lasts: combat
    effects:
      - {do: add, target: to_hit, amount: -1, when: ["foe:$choice"], unless: [instinctive], group: fear}
      - {do: add, target: spell_difficulty, amount: 1, when: ["foe:$choice"], group: fear}
  - id: quest.condition.terrified
    kind: condition
    name: Terrified
    text: At -2 to hit this type of monster, and spells against it are 2 harder.
    choice: *monster
    lasts: combat
    effects:
      - {do: add, target: to_hit, amount: -2, when: ["foe:$choice"], unless: [instinctive], group: fear}
      - {do: add, target: spell_difficulty, amount: 2, when: ["foe:$choice"], group: fear}
  - id: quest.condition.spooked
    kind: condition
    name: Spooked
    origin: assumed
    text: Afraid of magic, and at -1 to hit anything. It does not add to other Fear.
    lasts: combat
    effects: [{do: add, target: to_hit, amount: -1, unless: [instinctive], group: fear}]
  - id: quest.condition.paralysed
    kind: condition
    name: Paralysed
    text: Cannot act for a turn, and is hit with no roll.
    assumed: &helpless [Someone who is hit with no roll can neither dodge nor parry.]
    lasts: turn
    effects: &sitting_duck
      - {do: forbid, target: act}
      - {do: allow, target: hit_automatically}
      - {do: forbid, target: dodge}
      - {do: forbid, target: parry}
  - id: quest.condition.unconscious
    kind: condition
    name: Unconscious
    text: Out cold and prone.
    assumed: ["Blows hit with no roll, and are neither dodged nor parried."]
    lasts: day
    effects: *sitting_duck
  - id: quest.condition.feigning_death
    kind: condition
    name: Feigning Death
    text: Can only drink potions, and is hit with no roll. Use this condition to get up.
    assumed: *helpless
    lasts: combat
    effects: *sitting_duck
    tables:
      - rows: [{result: rises, text: The warrior gets up, success: true, then: [{lift: feigning_death}]}]
  - id: quest.condition.turn_lost
    kind: condition
    name: Turn Lost
    text: Can do nothing more this turn.
    lasts: turn
    effects: [{do: forbid, target: act}]
  - id: quest.condition.day_lost
    kind: condition
    name: Day Lost
    text: Gets nothing done in the settlement today.
    lasts: day
    effects: [{do: forbid, target: stock}]
  - id: quest.condition.webbed
    kind: condition
    name: Webbed
    aliases: [Netted]
    text: Cannot act or dodge, and is hit at +2, until a d6 plus Strength reaches 7. Use this condition to try.
    assumed: [A net holds as a web does.]
    lasts: combat
    effects: [{do: forbid, target: act}, {do: forbid, target: dodge}, {do: add, target: to_be_hit, amount: 2}]
    tables:
      - dice: 1d6
        plus: [strength]
        difficulty: 7
        rows:
          - {result: free, text: The web tears, success: true, then: [{lift: webbed}]}
          - {result: stuck, text: The web holds}
  - id: quest.condition.berserking
    kind: condition
    name: Berserking
    text: Has one more attack, and fights only hand to hand, until the combat ends.
    lasts: combat
    effects: [{do: add, target: attacks, amount: 1}, {do: forbid, target: wield, when: [missile]}]
  - id: quest.condition.sprinting
    kind: condition
    name: Sprinting
    text: Move is doubled this turn.
    lasts: turn
    effects: [{do: multiply, target: move, amount: 2}]
  - id: quest.condition.facing
    kind: condition
    name: Facing
    text: Has turned on the warrior who backstabbed it, and attacks them if it can.
    choice: {of: warrior}
    lasts: combat
  - id: quest.condition.unloaded
    kind: condition
    name: Unloaded
    text: The gun is empty. Use this condition to spend a turn loading it.
    assumed: [A warrior has one gun to keep loaded.]
    lasts: day
    tables:
      - deed: true
        rows:
          - {result: loads, text: Loading takes the turn, success: true, then: [{lift: unloaded}, {impose: turn_lost}]}
  - id: quest.condition.singing
    kind: condition
    name: Singing
    text: Keeping up a spell song, and able only to move or start another. Use this condition to stop.
    lasts: day
    effects: [{do: forbid, target: act, unless: [spell, moving]}]
    tables:
      - rows: [{result: stops, text: The song ends, success: true, then: [{lift: singing}]}]
  - id: quest.condition.singing_deathsong
    kind: condition
    name: Singing the Deathsong
    text: On 1 Wound until healed. Each hit is ignored on the skill's roll, or else fells the singer.
    lasts: until_healed
  - id: quest.condition.deathsong_over
    kind: condition
    name: Deathsong Over
    origin: assumed
    text: The deathsong has failed, and cannot start again until the warrior is healed.
    lasts: until_healed
