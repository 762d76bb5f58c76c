id: modos
version: 1.0.0
extends: modos-core@1.0.0
name: Modos, with the fantasy module
description: >-
  The core rules and the 21 rules of their author's draft module for open-world fantasy: skills that grow with use,
  Health, Stamina and Magicka, helmets, poison, stagger, paralysis, disease and regeneration.
credit: >-
  Modos Roleplaying Game © 2014 Michael Terlisner ("Modos Roleplaying Game 2014 Michael Terlisner").
  Unofficial implementation.
origin: published
rules:
  - op: add
    id: modos.damage_pool_perk
    kind: procedure
    catalog: 100
    name: Damage pool perk
    text: Tough, Endurance and Mana come at the rate of one for each level.
    assumed: ["A level gives one pick among the three, and a standard perk cannot buy another."]
    per_level: 1
  - op: add
    id: modos.earned_skills
    kind: procedure
    catalog: 100
    name: Earned Skills
    text: >-
      A player character who rolls 20 in combat, or 19 or 20 outside it, gains a point in the skill used if the
      progress or damage die then beats that skill's points. Taking half rules it out.
    assumed:
      - "Both dice count by their bare faces, and the contest need not be a Pro."
      - "An action with no progress or damage die rolls a d8 for this."
      - "The cap on a skill's points still holds, at the level that the point would bring. See the option skill_cap."
    in_combat: 20
    out_of_combat: 19
  - op: add
    id: modos.encumbered
    kind: procedure
    catalog: 100
    name: Encumbered
    text: >-
      A load of more than ten times the Physical score, or body armor with as many items as that score, is a physical
      penalty of 4.
    assumed:
      - "The penalty lowers the score, as armor's does. See the option encumbrance_mode."
      - "The limits use the score after armor. Worn body armor has weight, but is not an item."
    penalty: 4
    weight_per_point: 10
    items_per_point: 1
  - op: add
    id: modos.level_determination
    kind: procedure
    catalog: 100
    name: Level Determination
    text: Skill points set the level. Reaching level n takes n × n of them, so 1, 4, 9, 16 and so on.
    assumed: ["Every skill point counts, whatever its origin. Level 0 is allowed, and a new character has 1 point."]
    starting_points: 1
  - op: remove
    id: modos.locked_skill
  - op: replace
    id: modos.character_level
    kind: procedure
    catalog: 113
    name: Character Level
    text: >-
      Going up a level is worth three things: 1 on an attribute, a pick of the pool perks, and a pick of the rest.
      Race takes up the earliest of those other picks.
    assumed: ["Hero points stay at one for each level.", "A character has only one racial perk."]
    attribute_points: 1
    perks: 1
    racial_first: true

  - op: add
    id: modos.sprinting_climbing
    kind: procedure
    catalog: 200
    name: Sprinting & Climbing
    automation: assisted
    text: Each sprint, climb or similar exertion adds a d8 to the Stamina pool.
    assumed: ["The cost is for each action, is rolled first, and meets no protection."]
    die: d8
    pool: mental

  - op: add
    id: modos.elemental_damage
    kind: procedure
    catalog: 300
    name: Damage, elemental
    depends: [modos.attribute, modos.physical, modos.progress, modos.regress, modos.physical_damage, modos.armor]
    text: Elemental damage is Physical, and armor does not reduce it.
    assumed: ["Natural armor and the Armor power are armor. Protection against the element, and magic resistance, still count."]
  - op: add
    id: modos.disease
    kind: procedure
    catalog: 300
    name: Disease
    text: >-
      A hit from a carrier means a defense roll once the fight is over. Whoever loses it falls ill, and only a potion
      or a healer will cure them.
    assumed:
      - "There is one Physical defense for each disease, against a d20 and the disease's difficulty."
      - "A Tie resists, and declining the roll does not."
      - "A carrier passes it on with weapons and unarmed blows, and not with powers."
    attribute: physical
    cures: [potion, healer]
  - op: add
    id: modos.helmet_modifier
    kind: procedure
    catalog: 300
    name: Helmet modifier
    text: >-
      A helmet one step above or below the body armor is +1 or -1 to protection. One that is two steps away moves the
      die a type that way, and no helmet moves it down, so that d4 armor alone is d4-1.
    assumed:
      - "A step is a die type, and a wider gap counts as two."
      - "A helmet without body armor gives no protection."
    near_bonus: 1
    far_steps: 1
    missing_steps: -1
  - op: add
    id: modos.paralysis
    kind: procedure
    catalog: 300
    name: Paralysis
    text: The first defense is free. Whoever loses it is held, with no use for their actions but trying again, until a try is a Pro.
    assumed:
      - "Every roll is Physical, unless the attack says otherwise, and is against the attack's total."
      - "A Tie avoids paralysis, but does not end it."
      - "Of two paralyses, the one with the higher total holds."
    attribute: physical
  - op: add
    id: modos.poison_damage
    kind: procedure
    catalog: 300
    name: Poison damage
    text: >-
      Poison ignores protection, and starts with the hit that delivers it. It deals a point as each round begins, for
      as many rounds as its rating.
    assumed:
      - "The first point lands at once and counts towards the rating."
      - "Doses run side by side. See the option poison_stacking."
    per_round: 1
    pool: physical
  - op: add
    id: modos.poison_resistance
    kind: procedure
    catalog: 300
    name: Poison resistance
    text: Resistance takes rounds off a poison, and can take them all.
    assumed: ["Resistances add together, and apply to each dose as it lands."]
  - op: add
    id: modos.power_attack
    kind: procedure
    catalog: 300
    name: Power attack
    text: Anyone can add damage to an attack by taking as much in Stamina, up to the Stamina that they have left.
    assumed:
      - "It is declared before the roll, paid hit or miss, and added before protection."
      - "Nothing else limits it. See the option power_attack_cap."
    pool: mental
  - op: add
    id: modos.regeneration
    kind: procedure
    catalog: 300
    name: Regeneration
    depends:
      - modos.physical
      - modos.mental
      - modos.metaphysical
      - modos.physical_damage
      - modos.mental_damage
      - modos.metaphysical_damage
      - modos.disabled
      - modos.natural_healing
    text: Natural healing speeds up by steps, from a point a day to one an hour, in four minutes, a minute, a round and an action.
    assumed:
      - "Each pool has its own step, which starts at the option base_regeneration_step."
      - "Time short of a point is carried over, until the pool is clear or its step changes."
    steps: [day, hour, four_minutes, minute, round, action]
  - op: add
    id: modos.stagger
    kind: procedure
    catalog: 300
    name: Stagger
    text: The target may resist for free with Physical, and loses an action on a Con. One with no actions left cannot be staggered.
    assumed:
      - "The roll is against the total of the attack that caused it, or else a d20 and a difficulty."
      - "A Tie loses nothing, and declining the roll loses the action. Ordinary actions go before bonus actions."
    attribute: physical
    actions: 1
  - op: add
    id: modos.weapon_speed
    kind: procedure
    catalog: 300
    name: Weapon speed
    text: Initiative gains 3 with a tiny weapon or none, 2 with a light one or a magic staff, and 1 with a medium one.
    assumed: ["A heavy weapon adds nothing, and of two weapons the slower counts."]
    bonuses: {unarmed: 3, tiny: 3, light: 2, medium: 1, heavy: 0}
    counts_as: {magic_staff: light}
  - op: replace
    id: modos.damage_pool
    kind: procedure
    catalog: 312
    name: Damage pool
    text: Physical damage collects in Health, Mental damage in Stamina, and Metaphysical damage in Magicka.
    names: {physical: Health, mental: Stamina, metaphysical: Magicka}
  - op: replace
    id: modos.disabled
    kind: procedure
    catalog: 314
    name: Disabled
    depends:
      - modos.attribute
      - modos.physical
      - modos.mental
      - modos.metaphysical
      - modos.progress
      - modos.progress_pool
      - modos.damage_pool
      - modos.maximum_damage
    text: >-
      More damage than Health can hold makes a character Mostly Dead, and generally unable to take Physical actions.
      An action that costs more Stamina or Magicka than the character has is an automatic Con.
    assumed:
      - "The cost is compared with what is left. A failed action is still spent, and fills the pool."
      - "Stamina and Magicka stop at their maximum, and never disable."
      - "Mostly Dead stops Health from regenerating, and ends with any healing or by the GM's ruling."
    states:
      physical: {name: Mostly Dead, bars: [physical]}
    automatic_con: true
    pauses_healing: true

  - op: add
    id: modos.magic_resistance
    kind: procedure
    catalog: 400
    name: Magic resistance
    text: Against hostile magic, the rating counts either as less damage taken or as a bonus to the defense.
    assumed:
      - "It reduces magic that deals damage, and aids defenses against the rest. See the option magic_resistance_mode."
      - "Ratings add together, and leave at least 1 damage. They do not touch costs or welcome powers."
  - op: replace
    id: modos.power_duration
    kind: procedure
    catalog: 411
    name: Power duration
    text: >-
      A power is instant unless it is maintainable. Then it lasts for its listed time: an action, a round, a minute,
      four minutes, an hour or a day.
    assumed: ["There is no upkeep, and casting again restarts the time.", "A power that lists no time lasts a round."]
    default: round
