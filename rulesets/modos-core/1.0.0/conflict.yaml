rules:
  - id: modos.action
    kind: procedure
    catalog: 200
    name: Action
    text: A character has three actions a round, to spend on their own turn or in reaction. Each allows one contest.
    assumed: ["Unspent actions lapse when the round ends."]
    per_round: 3
  - id: modos.action_time
    kind: procedure
    catalog: 201
    name: Action Time
    text: An action takes a few seconds.
    assumed: ["It takes 4."]
    seconds: 4
  - id: modos.round
    kind: procedure
    catalog: 202
    name: Round
    depends: [modos.action]
    text: In a round everyone has a turn, and then actions come back.
    assumed: ["It takes 12 seconds."]
    seconds: 12
  - id: modos.turn
    kind: procedure
    catalog: 203
    name: Turn
    depends: [modos.action, modos.round]
    text: Turns go by initiative, a d20 and the bonus of any one attribute. Whoever has the turn resolves first.
    assumed:
      - "It is rolled once for a conflict, with the best attribute unless another is named, and the highest goes first."
      - "Ties go to the larger modifier, and then to whoever was listed first."
  - id: modos.combined_action
    kind: procedure
    catalog: 204
    name: Combined Action
    automation: assisted
    depends: [modos.action, modos.round, modos.turn]
    text: On a character's own turn, an action that continues the last one may reuse its total.
  - id: modos.non_action
    kind: procedure
    catalog: 205
    name: Non-Action
    depends: [modos.action, modos.action_time]
    text: Something that does not get in the way of actions is free.
    assumed: ["Opposing a non-action is free too."]
  - id: modos.progress
    kind: procedure
    catalog: 206
    name: Progress
    depends: [modos.contest, modos.attack]
    text: An attack Pro makes progress towards winning a conflict. In combat, progress is damage.
    assumed: ["No attribute bonus is added to it."]
  - id: modos.progress_pool
    kind: procedure
    catalog: 207
    name: Progress Pool
    depends: [modos.progress]
    text: Progress collects in a pool.
  - id: modos.maximum_progress
    kind: procedure
    catalog: 208
    name: Maximum Progress
    depends: [modos.progress, modos.progress_pool]
    text: The conflict is won when the pool goes over its maximum.
  - id: modos.progress_die
    kind: procedure
    catalog: 209
    name: Progress Die
    depends: [modos.progress]
    text: Progress is rolled on a d8, unless something gives another die.
    die: d8
  - id: modos.regress
    kind: procedure
    catalog: 210
    name: Regress
    depends: [modos.progress]
    text: The other side's regress comes off progress. In combat, regress is protection.
    assumed: ["Of several protections, only the one with the best average is rolled."]
  - id: modos.regress_limit
    kind: procedure
    catalog: 211
    name: Regress Limit
    text: A Pro is always worth at least 1, and no bonus raises that floor.
    least: 1
  - id: modos.bonus_actions
    kind: procedure
    name: Bonus Actions
    text: With the Bonus Action perk, an attribute gives an extra action each round for every 4 points above 11.
    assumed: ["A skill that can use them spends them before ordinary actions."]
    zero_at: 11
    per: 4
