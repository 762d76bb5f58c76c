rules:
  - id: quest.condition.warded
    kind: condition
    name: Warded
    text: Each hit does 2 less damage.
    lasts: combat
    effects: [{do: add, target: ignore_pain, amount: 2}]
  - id: quest.condition.keen
    kind: condition
    name: Keen
    text: At +1 to hit.
    lasts: combat
    effects: [{do: add, target: to_hit, amount: 1}]
  - id: quest.condition.mighty
    kind: condition
    name: Mighty
    text: Strength is 2 higher.
    lasts: combat
    effects: [{do: add, target: strength, amount: 2}]
  - id: quest.condition.hastened
    kind: condition
    name: Hastened
    text: Has one more attack.
    lasts: combat
    effects: [{do: add, target: attacks, amount: 1}]
  - id: quest.condition.veiled
    kind: condition
    name: Veiled
    text: Is hit at -1.
    lasts: combat
    effects: [{do: add, target: to_be_hit, amount: -1}]
  - id: quest.condition.heartened
    kind: condition
    name: Heartened
    text: Psychology tests are at +2.
    lasts: combat
    effects: [{do: add, target: psychology, amount: 2}]
  - id: quest.condition.guided
    kind: condition
    name: Guided
    text: Tests are at +1.
    lasts: combat
    effects: [{do: add, target: check, amount: 1}]
  - id: quest.condition.weakened
    kind: condition
    name: Weakened
    text: Strength is 2 lower.
    lasts: combat
    effects: [{do: add, target: strength, amount: -2}]
  - id: quest.condition.dazzled
    kind: condition
    name: Dazzled
    text: At -1 to hit.
    lasts: combat
    effects: [{do: add, target: to_hit, amount: -1}]
  - id: quest.condition.marked
    kind: condition
    name: Marked
    text: Is hit at +1.
    lasts: combat
    effects: [{do: add, target: to_be_hit, amount: 1}]
  - id: quest.condition.corroded
    kind: condition
    name: Corroded
    text: Armor is 2 lower.
    lasts: combat
    effects: [{do: add, target: armor, amount: -2}]
