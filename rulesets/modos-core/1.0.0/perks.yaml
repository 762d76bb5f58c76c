rules:
  - id: modos.perk.tough
    kind: perk
    name: Tough
    slot: pool
    repeatable: true
    text: The Physical pool holds 4 more.
    effects: [{do: add, target: max_damage, amount: 4, when: ["attribute:physical"]}]
  - id: modos.perk.mana
    kind: perk
    name: Mana
    slot: pool
    repeatable: true
    text: The Metaphysical pool holds 4 more.
    effects: [{do: add, target: max_damage, amount: 4, when: ["attribute:metaphysical"]}]
  - id: modos.perk.armor_training
    kind: perk
    name: Armor Training
    choice: {of: armor}
    text: The die of one type of armor goes up a step.
    effects: [{do: step, target: armor, amount: 1, when: ["armor:$choice"], group: armor_training}]
  - id: modos.perk.weapon_training
    kind: perk
    name: Weapon Training
    choice: {of: weapon}
    text: The die of one type of weapon goes up a step.
    assumed: ["It counts once for a weapon, as Armor Training does for armor."]
    effects: [{do: step, target: damage, amount: 1, when: [attack, "weapon:$choice"], group: weapon_training}]
  - id: modos.perk.martial_artist
    kind: perk
    name: Martial Artist
    text: The unarmed die goes up a step.
    effects: [{do: step, target: damage, amount: 1, when: [attack, "weapon:unarmed"], group: martial_artist}]
  - id: modos.perk.attribute_point
    kind: perk
    name: Attribute Point
    repeatable: true
    choice: {of: attribute, among: [physical, mental, metaphysical]}
    text: One score goes up by 1.
    effects: [{do: add, target: score, amount: 1, when: ["attribute:$choice"]}]
  - id: modos.perk.backstabber
    kind: perk
    name: Backstabber
    text: A tiny or light close-range weapon deals 2 more to a target that spends no action on defense.
    effects:
      - {do: add, target: damage, amount: 2, when: [undefended, "range:close", ["size:tiny", "size:light"]]}
  - id: modos.perk.bonus_action
    kind: perk
    name: Bonus Action
    choice: {of: skill, kind: skill}
    text: One skill can use its attribute's bonus actions. Taken again it opens another skill, and adds no actions.
    effects: [{do: allow, target: bonus_action, when: ["skill:$choice"]}]
  - id: modos.perk.diehard
    kind: perk
    name: Diehard
    text: A hero point can be added to a protection roll.
    effects: [{do: allow, target: heroic_protection}]
  - id: modos.perk.mystic_ward
    kind: perk
    name: Mystic Ward
    text: Gives d4 protection against Metaphysical damage.
    assumed: ["It also takes a d4 off the cost of a power, as it did in version 1.2."]
    effects:
      - {do: roll, target: protection, dice: 1d4, when: ["damage:metaphysical"]}
      - {do: roll, target: cost_relief, dice: 1d4, group: mystic_ward}
  - {id: modos.perk.sleepless, kind: perk, name: Sleepless, automation: reminder, text: "Known only by name, from the mist dragon. The GM says what it does."}
  - {id: modos.perk.fearless, kind: perk, name: Fearless, automation: reminder, text: "Known only by name, from the mist dragon. The GM says what it does."}
