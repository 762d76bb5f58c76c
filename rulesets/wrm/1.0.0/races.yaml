rules:
  - id: wrm.race
    kind: procedure
    name: Races
    text: A race is chosen first, and gives all of its talents, drawbacks included.
    default: human
    assumed:
      - They come on top of the talent that is picked. No race means human.

  - id: wrm.race.human
    kind: race
    name: Human
    text: Has no racial talents.
    origin: assumed

  - id: wrm.race.elf
    kind: race
    name: Elf
    text: Long-lived, gifted in magic, and frail.
    grants: ["exceptional_attribute:mage", sixth_sense, weak]

  - id: wrm.race.dwarf
    kind: race
    name: Dwarf
    text: Stocky fighters and crafters, poor at magic.
    grants: ["exceptional_attribute:warrior", craftsman, no_talent_for_magic]

  - id: wrm.race.halfling
    kind: race
    name: Halfling
    text: Small, nimble and frail.
    grants: ["exceptional_attribute:rogue", hunter, weak]

  - id: wrm.race.lizardman
    kind: race
    name: Lizardman
    text: Scaled, hardy and mistrusted.
    grants: ["natural_armor:2", tough_as_nails, outcast]
    aliases: [Lizardmen]

  - id: wrm.race.goblin
    kind: race
    name: Goblin
    text: Tiny, lucky and good with machines.
    grants: [tinkerer, lucky_devil, weak]

  - id: wrm.race.orc
    kind: race
    name: Orc
    text: Strong, fierce and mistrusted.
    grants: [berserker, "exceptional_attribute:warrior", outcast]
    assumed:
      - An orc's tame wolf is not a free companion.

  - id: wrm.race.custom
    kind: procedure
    name: New races
    text: The GM may invent races and racial talents.
    assumed:
      - A race is a name and a list of talents, added in a house ruleset.

  - id: wrm.race.borrowed_talent
    kind: procedure
    name: Borrowed talents
    text: With the GM's approval, anyone may pick a racial talent.
    automation: assisted
    assumed:
      - It takes an ordinary pick, and a drawback earns nothing back.

  - id: wrm.exceptional_attribute
    kind: talent
    name: Exceptional Attribute
    text: Checks with the chosen attribute roll two dice and keep the higher.
    choice: {of: attribute, among: [warrior, rogue, mage]}
    racial: true
    repeatable: true
    effects:
      - {do: keep_highest, target: check, when: ["attribute:$choice"]}
    assumed:
      - That includes attacks, casting and maneuvers, and never damage, initiative or Sixth Sense.

  - id: wrm.exceptional_attribute.exploding
    kind: procedure
    name: Exploding with two dice
    text: >-
      One die is kept first, and if it is a 6 it explodes with single dice. The exploding_pair option has the other
      readings.
    origin: assumed

  - id: wrm.natural_armor
    kind: talent
    name: Natural Armor
    text: Adds its rating to Defense while no other armor is worn.
    choice: {of: rating, number: true}
    racial: true
    effects:
      - {do: add, target: defense, amount: $choice, group: hide, unless: [armored, shield]}
      - {do: add, target: defense, amount: $choice, group: hide, when: ["option:natural_armor_with_shield"],
         unless: [armored]}
    assumed:
      - >-
        Clothes are not armor, and any other suit replaces it. A shield stacks with it, unless
        natural_armor_with_shield is false.

  - id: wrm.no_talent_for_magic
    kind: talent
    name: No Talent for Magic
    text: Spells are harder to cast, and cost more.
    racial: true
    effects:
      - {do: keep_lowest, target: check, when: [casting], rule: wrm.no_talent_for_magic.roll}
      - {do: multiply, target: base_cost, amount: 2, rule: wrm.no_talent_for_magic.cost}

  - id: wrm.no_talent_for_magic.roll
    kind: procedure
    name: Casting with no talent
    text: Casting checks roll two dice and keep the lower.
    assumed:
      - That includes rituals, and no other Mage check.

  - id: wrm.no_talent_for_magic.cost
    kind: procedure
    name: The cost of no talent
    text: A spell's base cost is doubled.
    assumed:
      - Enhancement is not, unless no_talent_enhancement says so. Nor are upkeep and charging an implement.

  - id: wrm.no_talent_for_magic.with_exceptional
    kind: procedure
    name: No talent, and exceptional
    text: >-
      Keeping the higher die and keeping the lower cancel, and one die is rolled. The no_talent_with_exceptional
      option has the other readings.
    origin: assumed

  - id: wrm.tinkerer
    kind: talent
    name: Tinkerer
    text: +2 on checks to repair, take apart or use machinery, such as traps, firearms, golems and clockwork.
    racial: true
    automation: assisted
    effects:
      - {do: add, target: check, amount: 2, when: [technical], unless: ["skill:firearms"]}
      - {do: add, target: check, amount: 2, when: ["skill:firearms"], unless: [attack]}
      - {do: add, target: check, amount: 2, when: ["skill:firearms", attack, "option:tinkerer_firearm_attacks"]}
    assumed:
      - Shooting a firearm is using it, unless tinkerer_firearm_attacks is false. A crossbow does not count.

  - id: wrm.weak
    kind: talent
    name: Weak
    text: Starts with fewer HP, and gains them more slowly.
    racial: true
    effects:
      - {do: set, target: base_hp, amount: 3, rule: wrm.weak.hp}
      - {do: add, target: hp_advance, amount: -2, rule: wrm.weak.advancement}
      - {do: at_least, target: hp_advance, amount: 1, rule: wrm.weak.advancement}

  - id: wrm.weak.hp
    kind: procedure
    name: Weak HP
    text: Starting HP is 3 + Warrior.

  - id: wrm.weak.advancement
    kind: procedure
    name: Weak advancement
    text: An advance gives 1d6-2 HP, and at least 1.
    assumed:
      - This is only for an advance that is spent on HP. With flat_advancement it gives 1.

  - id: wrm.outcast
    kind: talent
    name: Outcast
    text: Social checks toward a member of another race take -3.
    racial: true
    automation: assisted
    effects:
      - {do: add, target: check, amount: -3, when: [social], unless: [same_race]}
    assumed:
      - The other party is of another race unless the request shows otherwise.

  - id: wrm.circumstance.social
    kind: circumstance
    name: Social
    text: The check is about dealing with people.
    automation: assisted

  - id: wrm.circumstance.technical
    kind: circumstance
    name: Technical
    text: The check is to repair, take apart or use machinery.
    automation: assisted
