rules:
  - id: modos.power
    kind: procedure
    name: Powers
    text: >-
      Casting a known power takes an action for each of its levels, and a Metaphysical contest with a magic skill and
      the power's difficulty. It takes effect with the last action.
    assumed:
      - "The contest and the casting time are those of the first edition."
      - "A power that lists no difficulty has 8, less 4 for each level, as the published ones all do."
      - "One contest covers the whole casting, which may span rounds. Starting another power abandons it."
      - "The skill is the power's own if the caster has points in it, and otherwise magic."
      - "A power cannot reach past its range."
    attribute: metaphysical
    skill: magic
    actions_per_level: 1
    difficulty: 8
    difficulty_per_level: -4
  - id: modos.casting_cost
    kind: procedure
    name: Casting Cost
    text: A power first costs its caster a d8 and its level in Metaphysical damage.
    assumed: ["It is taken from the first edition, which Modos 2 may have changed.", "It is paid even on a Con, and is at least 1."]
    die: d8
    pool: metaphysical
    per_level: 1
    least: 1
  - id: modos.power_defense
    kind: procedure
    name: Defending Against Powers
    origin: assumed
    text: >-
      Each defense costs an action and is rolled against the casting total. One success gives the power's Half result,
      and as many as its level cancel it. A Tie counts as the power is cast, and not once it has taken hold.
  - id: modos.power_duration
    kind: procedure
    catalog: 411
    name: Power Duration
    text: A maintainable power goes on, at its original total, while its caster spends a Mental action on it each round.
    assumed:
      - "It is taken from the first edition, which Modos 2 may have changed."
      - "It ends with the first round after its casting in which it is not maintained."
    upkeep: mental

  - {id: modos.element.fire, kind: element, name: Fire, text: Damage from flame and heat.}
  - {id: modos.element.cold, kind: element, name: Cold, aliases: [ice, frost], text: Damage from ice and frost.}
  - {id: modos.element.lightning, kind: element, name: Lightning, aliases: [shock], text: Damage from electricity.}

  - id: modos.power.alter_1
    kind: power
    name: Alter 1
    text: The caster takes on another look of about the same size. A Mental contest against the casting total may see through it.
    level: 1
    difficulty: 4
    range: close
    target: self
    welcome: true
    maintainable: true
  - id: modos.power.alter_4
    kind: power
    name: Alter 4
    text: Reshapes a large object, or changes the look of several targets. After one defense, later ones add 4.
    level: 4
    difficulty: -8
    target: multi
    maintainable: true
    half: full
    half_bonus: 4
  - id: modos.power.alter_5
    kind: power
    name: Alter 5
    text: Turns one material into another. After one defense, later ones add 4.
    level: 5
    difficulty: -12
    range: medium
    target: multi
    maintainable: true
    half: full
    half_bonus: 4
  - id: modos.power.anti_fire_2
    kind: power
    name: Anti-fire 2
    text: Gives d12 protection against fire.
    level: 2
    difficulty: 0
    range: close
    welcome: true
    maintainable: true
    half: none
    effects: [{do: roll, target: protection, dice: 1d12, when: ["damage:physical", "element:fire"]}]
  - id: modos.power.anti_ice_2
    kind: power
    name: Anti-ice 2
    text: Gives d12 protection against cold.
    level: 2
    difficulty: 0
    range: close
    welcome: true
    maintainable: true
    half: none
    effects: [{do: roll, target: protection, dice: 1d12, when: ["damage:physical", "element:cold"]}]
  - id: modos.power.anti_lightning_2
    kind: power
    name: Anti-lightning 2
    text: Gives d12 protection against lightning.
    level: 2
    difficulty: 0
    range: close
    welcome: true
    maintainable: true
    half: none
    effects: [{do: roll, target: protection, dice: 1d12, when: ["damage:physical", "element:lightning"]}]
  - id: modos.power.armor_1
    kind: power
    name: Armor 1
    text: Gives d8 Physical protection, which does not add to any other.
    level: 1
    difficulty: 4
    range: close
    welcome: true
    maintainable: true
    half: none
    effects: [{do: roll, target: armor, dice: 1d8}]
  - id: modos.power.awaken_2
    kind: power
    name: Awaken 2
    text: Heals d10 Mental damage.
    level: 2
    difficulty: 0
    range: close
    welcome: true
    defense: mental
    half: none
    heals: d10
    pool: mental
  - id: modos.power.blind_3
    kind: power
    name: Blind 3
    text: Impairs the target's sight. No penalty is published, so the GM gives one as a modifier.
    assumed: ["It is defended with Physical, and stays until three defenses have succeeded."]
    level: 3
    difficulty: -4
    maintainable: true
    half: full
  - id: modos.power.fire_1
    kind: power
    name: Fire 1
    origin: assumed
    text: Deals d8 fire damage at short range.
    level: 1
    difficulty: 4
    damage: d8
    element: fire
