rules:
  - id: modos.character_concept
    kind: procedure
    catalog: 100
    name: Character Concept
    automation: reminder
    text: A character starts as a few words on who they are.
  - id: modos.goals_and_flaws
    kind: procedure
    catalog: 101
    name: Goals and Flaws
    depends: [modos.goals_and_flaws]
    text: A character has at least one goal and one flaw.
    assumed: ["A sheet without them gets a warning, and is still legal."]
  - id: modos.average_person
    kind: procedure
    catalog: 102
    name: Average Person
    depends: [modos.campaign_theme]
    text: An ordinary person of the setting has 10 in each attribute.
    score: 10
  - id: modos.attribute
    kind: procedure
    catalog: 103
    name: Attribute
    text: A character has three scores, each from 0 upwards. Before penalties they add up to 30 and the level.
    assumed: ["The sum is inferred from published characters, and another gets a warning, and is still legal.", "Penalties cannot take a score below 0."]
  - id: modos.attribute_bonus
    kind: procedure
    catalog: 104
    name: Attribute Bonus
    depends: [modos.attribute]
    text: The bonus is half of the score's distance from 10, rounded down.
    zero_at: 10
    per: 2
  - {id: modos.physical, kind: procedure, catalog: 105, name: Physical, depends: [modos.attribute], text: The attribute of the body.}
  - {id: modos.mental, kind: procedure, catalog: 106, name: Mental, depends: [modos.attribute], text: The attribute of the mind.}
  - {id: modos.metaphysical, kind: procedure, catalog: 107, name: Metaphysical, depends: [modos.attribute], text: The attribute of the spirit.}
  - id: modos.skill
    kind: procedure
    catalog: 108
    name: Skill
    text: A skill's points add to the contests that use it. Each normally goes with one attribute.
    assumed: ["A sheet may have skills that the ruleset does not list."]
  - id: modos.skill_point
    kind: procedure
    catalog: 109
    name: Skill Point
    depends: [modos.skill]
    text: Each point in a skill is worth 1 in a contest.
  - id: modos.maximum_skill_points
    kind: procedure
    catalog: 110
    name: Maximum Skill Points
    depends: [modos.skill, modos.skill_point, modos.character_level]
    text: No skill holds more points than the character has levels. The option skill_cap can lift this.
    per_level: 1
  - id: modos.locked_skill
    kind: procedure
    catalog: 111
    name: Locked Skill
    text: A locked skill cannot be used without a point in it.
    assumed: ["Only magic is locked."]
    skills: [magic]
  - id: modos.character_level
    kind: procedure
    catalog: 113
    name: Character Level
    text: Each level grants an attribute point, a skill point and a perk.
    assumed: ["A sheet that states no level has one for each of its skill points."]
    attribute_points: 1
    skill_points: 1
    perks: 1
  - id: modos.hero_points
    kind: procedure
    name: Hero Points
    text: A hero point adds a d6 to a contest. A character has one for each level every day, and the GM gives more for playing a flaw.
    assumed:
      - "At most one is spent on a roll."
      - "They come back once a day has passed with some missing. A new level's point comes at once."
    die: d6
    per_level: 1
  - id: modos.possessions
    kind: procedure
    name: Possessions
    origin: assumed
    text: A character keeps coins and items. An item's effects apply while it is carried.

  - {id: modos.skill.armed, kind: skill, name: Armed, attribute: physical, text: Attacking with a weapon.}
  - {id: modos.skill.unarmed, kind: skill, name: Unarmed, attribute: physical, text: Attacking without a weapon.}
  - {id: modos.skill.parry, kind: skill, name: Parry, attribute: physical, text: Defending the body.}
  - {id: modos.skill.movement, kind: skill, name: Movement, attribute: physical, text: "Running, climbing and getting past others."}
  - {id: modos.skill.detect, kind: skill, name: Detect, attribute: mental, text: Noticing things.}
  - {id: modos.skill.scientist, kind: skill, name: Scientist, attribute: mental, text: Knowing how the world works.}
  - {id: modos.skill.concentration, kind: skill, name: Concentration, attribute: mental, text: Defending the mind.}
  - {id: modos.skill.persuade, kind: skill, name: Persuade, attribute: metaphysical, text: Winning others over.}
  - {id: modos.skill.magic, kind: skill, name: Magic, attribute: metaphysical, text: Casting powers.}
  - {id: modos.skill.willpower, kind: skill, name: Willpower, attribute: metaphysical, text: Defending the spirit.}
