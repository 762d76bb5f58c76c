rules:
  - id: quest.ability.fear
    kind: ability
    name: Fear
    text: A warrior who fails the test is afraid of this type of monster.
    choice: &value {of: value, number: true}
    dread: {failed: afraid}
  - id: quest.ability.terror
    kind: ability
    name: Terror
    text: A warrior who fails the test is terrified of this type of monster.
    choice: *value
    dread: {failed: terrified, milder: afraid}
  - id: quest.ability.greater_daemon
    kind: ability
    name: Greater Daemon
    text: As Terror, and a natural 1 paralyses. Pass or fail, it is hit at -2, or at -1 with a magic weapon.
    assumed: [A natural 1 also fails the test.]
    choice: *value
    dread: {failed: terrified, natural_1: paralysed}
    effects:
      - {do: add, target: to_be_hit, amount: -2, unless: ["foe_quality:magical", instinctive]}
      - {do: add, target: to_be_hit, amount: -1, when: ["foe_quality:magical"], unless: [instinctive]}
  - id: quest.ability.ambush
    kind: ability
    name: Ambush
    text: It ambushes on a d6 of this score or more.
    choice: &score {of: score, among: ["1", "2", "3", "4", "5", "6"]}
    effects: [{do: set, target: ambush, amount: $choice}]
  - id: quest.ability.automatic_ambush
    kind: ability
    name: Automatic Ambush
    aliases: [Ambush A]
    text: It ambushes with no roll.
    effects: [{do: set, target: ambush, amount: 0}]
  - id: quest.ability.magic_ambush
    kind: ability
    name: Magic Ambush
    text: Not even spellcasters act before its ambush. It goes with Ambush or Automatic Ambush.
    effects: [{do: forbid, target: casters_first}]
  - id: quest.ability.magic_resistance
    kind: ability
    name: Magic Resistance
    text: It ignores a spell on a d6 of this score or more.
    assumed: [The spell is still paid for.]
    choice: *score
    effects: [{do: set, target: magic_resistance, amount: $choice}]
  - id: quest.ability.ignore_blow
    kind: ability
    name: Ignore Blow
    text: A hit does nothing on a d6 of this score or more.
    choice: *score
    effects: [{do: set, target: ignore_blow, amount: $choice, when: [[melee, missile]]}]
  - id: quest.ability.ignore_pain
    kind: ability
    name: Ignore Pain
    text: Each hit does this much less damage.
    choice: *value
    effects: [{do: add, target: ignore_pain, amount: $choice}]
  - id: quest.ability.dodge
    kind: ability
    name: Dodge
    text: It avoids a hit on a d6 of this score or more.
    choice: *score
    effects: [{do: set, target: dodge, amount: $choice}]
  - id: quest.ability.parry
    kind: ability
    name: Parry
    text: It turns a melee hit aside on a d6 of this score or more.
    choice: *score
    effects: [{do: set, target: parry, amount: $choice, when: [melee]}]
  - id: quest.ability.daemonic
    kind: ability
    name: Daemonic
    text: Weapons that are not magical hit it at this penalty.
    choice: {of: penalty, number: true}
    effects: [{do: add, target: hard_to_hit, amount: $choice, unless: ["foe_quality:magical"]}]
  - id: quest.ability.assassinate
    kind: ability
    name: Assassinate
    text: Its blows skip armor, and Toughness too on a natural roll to hit of this score or more.
    choice: *score
    effects:
      - {do: set, target: foe_armor, amount: 0, when: [melee]}
      - {do: set, target: pierce, amount: $choice, when: [melee]}
  - id: quest.ability.regenerate
    kind: ability
    name: Regenerate
    text: While it lives, it regains this many d6 Wounds at the end of each turn.
    choice: {of: dice, number: true}
    effects: [{do: add, target: regeneration, amount: $choice}]
  - id: quest.ability.web
    kind: ability
    name: Web
    automation: assisted
    text: It leaves a victim webbed.
    assumed: [The caller says when a victim is caught.]
    tables:
      - deed: true
        targets: one
        rows: [{result: webbed, text: The victim is caught, success: true, then: [{to: targets, impose: webbed}]}]
  - id: quest.ability.large_monster
    kind: ability
    name: Large Monster
    text: A spell against it needs more power, by the level of its monster table.
    assumed: ["That level is the sheet's battle level, and it raises the difficulty for every casting method."]
    effects: [{do: add, target: difficulty_against, amount: battle_level}]
  - id: quest.ability.fly
    kind: ability
    name: Fly
    text: It is never pinned.
    effects: [{do: allow, target: break_pinning}]
  - id: quest.ability.never_pinned
    kind: ability
    name: Never Pinned
    text: It moves away from a fight freely.
    effects: [{do: allow, target: break_pinning}]
  - {id: quest.ability.chill, kind: ability, name: Chill, choice: *value, automation: reminder, text: &label The GM applies it from the Bestiary.}
  - {id: quest.ability.ethereal, kind: ability, name: Ethereal, choice: *value, automation: reminder, text: *label}
  - {id: quest.ability.poisoned_blade, kind: ability, name: Poisoned Blade, automation: reminder, text: *label}
  - {id: quest.ability.tomb_rot, kind: ability, name: Tomb Rot, automation: reminder, text: *label}
  - {id: quest.ability.vomit, kind: ability, name: Vomit, automation: reminder, text: *label}
