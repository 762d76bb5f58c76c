rules:
  - id: wrm.check
    kind: procedure
    name: Checks
    text: Roll 1d6 and add an attribute, and 2 more for a known skill that fits. Reaching the difficulty is a success.
    sides: 6
    skill_bonus: 2
    assumed:
      - A natural 1 or 6 decides nothing by itself.

  - id: wrm.check.exploding
    kind: procedure
    name: Exploding dice
    text: On a skilled check, and on damage, each 6 is kept and another die is added.

  - id: wrm.check.modifier
    kind: procedure
    name: Circumstances
    text: The GM may make a check easier or harder for tools, light and the like.
    automation: assisted
    assumed:
      - The caller gives any whole number, which is added to the total.

  - id: wrm.check.second_skill
    kind: procedure
    name: Second skill
    text: As an optional rule, a further known skill that also fits adds 2 more.
    amount: 2
    assumed:
      - It counts once at most, and only when a check names it.

  - id: wrm.check.opposed
    kind: procedure
    name: Opposed checks
    text: Each side makes its own check, and the higher total wins.
    assumed:
      - A tie goes to the active side.

  - id: wrm.check.static
    kind: procedure
    name: Static opposition
    text: >-
      As an optional rule the passive side does not roll. The difficulty is 3 + its attribute, and 2 more if it is
      skilled.
    amount: 3

  - id: wrm.check.automatic
    kind: procedure
    name: Automatic success
    text: The GM may let a skilled character succeed without a roll when little is at stake.
    automation: assisted

  - id: wrm.difficulty.easy
    kind: difficulty
    name: Easy
    text: The check must reach 5.
    level: 5

  - id: wrm.difficulty.routine
    kind: difficulty
    name: Routine
    text: The check must reach 7.
    level: 7

  - id: wrm.difficulty.challenging
    kind: difficulty
    name: Challenging
    text: The check must reach 9.
    level: 9

  - id: wrm.difficulty.hard
    kind: difficulty
    name: Hard
    text: The check must reach 11.
    level: 11

  - id: wrm.difficulty.extreme
    kind: difficulty
    name: Extreme
    text: The check must reach 13.
    level: 13

  - id: wrm.fate
    kind: procedure
    name: Fate
    text: Fate points buy a way out of bad luck. They come back only as awards from the GM.
    assumed:
      - There is no maximum. One point may be spent on a roll, after it is seen.

  - id: wrm.fate.reroll
    kind: procedure
    name: Fate reroll
    text: A Fate point rerolls one die, and the better result stands.
    assumed:
      - The new die explodes if the first one could.

  - id: wrm.fate.bonus
    kind: procedure
    name: Fate bonus
    text: A Fate point adds 2 to one check.
    amount: 2

  - id: wrm.fate.survive
    kind: procedure
    name: Cheating death
    text: A Fate point turns an attack that would kill into a miss.
    assumed:
      - An attack would kill if it would bring HP to 0.

  - id: wrm.fate.detail
    kind: procedure
    name: Bending the story
    text: A Fate point changes a small fact of the world, if the GM agrees.

  - id: wrm.circumstance.mounted
    kind: circumstance
    name: Mounted
    text: The character is on horseback, or on a like mount.
    automation: assisted

  - id: wrm.circumstance.lit
    kind: circumstance
    name: Lit
    text: The torch being swung is burning.
    automation: assisted

  - id: wrm.circumstance.target_flying
    kind: circumstance
    name: Target flying
    text: The target is in the air.
    automation: assisted
