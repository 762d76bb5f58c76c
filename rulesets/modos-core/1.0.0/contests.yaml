rules:
  - id: modos.rule_zero
    kind: procedure
    catalog: 0
    name: Rule Zero
    automation: assisted
    text: The GM has the last word, and may set any other rule aside.
  - id: modos.campaign_theme
    kind: procedure
    catalog: 1
    name: Campaign Theme
    automation: reminder
    text: The GM describes the setting and its tone, which tell the players what is possible in it.
  - id: modos.contest
    kind: procedure
    catalog: 2
    name: Contest
    text: Each side rolls a d20 and adds an attribute's bonus, the points in a skill, and any modifiers.
    assumed: ["A natural 1 or 20 has no effect of its own."]
    die: d20
  - id: modos.contest_result
    kind: procedure
    catalog: 3
    name: Contest Result
    depends: [modos.contest]
    text: The higher total is a Pro and the lower a Con. Equal totals are a Tie, which is neutral or is rolled again.
    assumed:
      - "A neutral Tie deals no damage, starts no condition and ends none, though actions and costs are spent. See the option tie_policy."
  - id: modos.attack
    kind: procedure
    catalog: 4
    name: Attack
    depends: [modos.contest]
    text: An attack is a contest that harms its target on a Pro.
    assumed: ["An attack that is not defended is a Pro whenever it reaches the minimum result."]
    attribute: physical
  - id: modos.defense
    kind: procedure
    catalog: 5
    name: Defense
    depends: [modos.contest, modos.contest_result, modos.attack]
    text: A target may spend an action to oppose an attack, and cancels it with a Pro.
    assumed: ["The usual skill for each attribute's defense is that of the first edition."]
    skills: {physical: parry, mental: concentration, metaphysical: willpower}
  - id: modos.awareness
    kind: procedure
    catalog: 6
    name: Awareness
    automation: assisted
    depends: [modos.contest, modos.contest_result, modos.attack, modos.defense]
    text: Nobody can defend against an attack that they are unaware of.
    assumed: ["There is no other rule for surprise."]
  - id: modos.bonus
    kind: procedure
    catalog: 7
    name: Bonus
    text: Circumstances can add to a roll or take from it, by a fixed or a rolled amount.
  - id: modos.difficulty
    kind: procedure
    catalog: 8
    name: Difficulty
    depends: [modos.contest]
    text: The GM rates how hard a task is with a number.
  - id: modos.difficulty_table
    kind: procedure
    catalog: 9
    name: Difficulty Table
    depends: [modos.contest, modos.difficulty]
    text: Six named difficulties run from Easy, 0, to Divine, 20, in steps of 4.
  - id: modos.difficulty_contest
    kind: procedure
    catalog: 10
    name: Difficulty Contest
    depends: [modos.contest, modos.difficulty]
    text: When no character opposes a contest, the GM rolls a d20 and adds the difficulty.
  - id: modos.minimum_result
    kind: procedure
    catalog: 11
    name: Minimum Result
    origin: assumed
    text: An acting total below 1 is a Con, whatever the other side has. The option minimum_result can raise this to 11.
  - id: modos.take_half
    kind: procedure
    name: Take Half
    text: In place of any roll, a character may use half of the die's highest face.
    assumed: ["It is taken from the first edition, which Modos 2 may have changed."]
  - id: modos.die_steps
    kind: procedure
    name: Die Steps
    text: Dice improve from d4 through d6, d8 and d10 to d12, and each step beyond that adds 1.
    assumed:
      - "It is taken from the first edition, which Modos 2 may have changed."
      - "Each step below d4 subtracts 1, and no die counts for less than 0."
    ladder: [d4, d6, d8, d10, d12]

  - {id: modos.difficulty.easy, kind: difficulty, name: Easy, bonus: 0, text: The GM adds nothing.}
  - {id: modos.difficulty.challenging, kind: difficulty, name: Challenging, bonus: 4, text: The GM adds 4.}
  - {id: modos.difficulty.difficult, kind: difficulty, name: Difficult, bonus: 8, text: The GM adds 8.}
  - {id: modos.difficulty.arduous, kind: difficulty, name: Arduous, bonus: 12, text: The GM adds 12.}
  - {id: modos.difficulty.impossible, kind: difficulty, name: Impossible, bonus: 16, text: The GM adds 16.}
  - {id: modos.difficulty.divine, kind: difficulty, name: Divine, bonus: 20, text: The GM adds 20.}

  - id: modos.circumstance.good_roleplay
    kind: circumstance
    name: Good role-play
    automation: assisted
    text: The GM may add 2 to a contest that was played well.
    effects: [{do: add, target: contest, amount: 2}]
  - id: modos.circumstance.target_unaware
    kind: circumstance
    name: Target unaware
    aliases: [unaware]
    automation: assisted
    text: The target does not see the attack or the power coming.
    effects: [{do: forbid, target: enemy_defense, rule: modos.awareness}]
  - id: modos.circumstance.no_cover
    kind: circumstance
    name: No cover
    automation: assisted
    text: The GM allows no defensive posture in this fight.
    effects: [{do: forbid, target: defensive_posture}]
