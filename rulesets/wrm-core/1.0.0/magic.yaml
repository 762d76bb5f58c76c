rules:
  - id: wrm.casting
    kind: procedure
    name: Casting
    text: >-
      With Mage 1 or more and the spell in a spellbook, make a Mage check against its circle's difficulty. Thaumaturgy
      helps. Mana is paid on a success.
    skill: thaumaturgy
    least_mage: 1
    circles:
      - {mana: 1, difficulty: 5, price: 25}
      - {mana: 2, difficulty: 7, price: 50}
      - {mana: 4, difficulty: 9, price: 75}
      - {mana: 8, difficulty: 13, price: 100}
    assumed:
      - A failure costs nothing, and a spell that cannot be paid for cannot be tried.
      - A spell with several targets rolls its damage once.

  - id: wrm.casting.enhancement
    kind: procedure
    name: Enhancement
    text: Each level strengthens the spell, costs half its base mana, rounded up, and adds 1 to the difficulty.
    cost_divisor: 2
    difficulty: 1
    assumed:
      - There is no cap on levels.

  - id: wrm.casting.armor_penalty
    kind: procedure
    name: Armor penalty
    text: The penalties of armor and shield are added to the cost of every spell.

  - id: wrm.casting.sustaining
    kind: procedure
    name: Sustaining
    text: Some spells can be kept going by paying upkeep. Other checks take -1 meanwhile.
    amount: -1
    assumed:
      - The -1 applies once, from the casting on, however many spells are held.
      - Upkeep needs no roll and has no armor penalty. It is paid as each period begins, for spells in the order cast.
      - Sustaining ends with sleep, or when the caster cannot act.

  - id: wrm.casting.blood
    kind: procedure
    name: Blood magic
    text: A Blood Mage pays any part of a spell's cost in HP.
    mana_per_hp: 1
    assumed:
      - 1 HP is 1 mana, paid on a success. The caster may pay down to 0 HP, and the spell still works.

  - id: wrm.casting.touch
    kind: procedure
    name: Touch attacks
    text: A missile spell hits once it is cast. A touch attack also needs an attack roll against Defense.
    skill: unarmed
    assumed:
      - That roll is Warrior with Unarmed. Mana is spent even on a miss. The willing need no roll.

  - id: wrm.implement
    kind: procedure
    name: Implements
    text: >-
      For each level, an implement holds 10 mana and one circle's worth of known spells, and while charged adds 1 to
      casting. Storing 1 mana costs 2. It pays for its own spells, but not for their enhancement.
    mana_per_level: 10
    circles_per_level: 1
    bonus_per_level: 1
    charging_cost: 2
    prices: [80, 160, 240, 320]
    assumed:
      - >-
        It is bought empty, and only one counts. Its bonus needs 1 mana in it, and applies to all casting. It pays the
        armor penalty too.

  - id: wrm.low_magic
    kind: procedure
    name: Low magic
    text: >-
      With the low_magic option, Mage is called Scholar. Casting needs the Spellcaster talents, and so does any other
      magical talent.
    gateway: spellcaster

  - id: wrm.spell.frostburn
    kind: spell
    name: Frostburn
    text: A freezing touch for 1d6-2 damage.
    circle: 1
    delivery: touch_attack
    damage: 1d6-2
    enhancements: {damage: 1}

  - id: wrm.spell.healing_hand
    kind: spell
    name: Healing Hand
    text: A touch that heals 1d6 HP.
    circle: 1
    delivery: touch
    healing: 1d6
    enhancements: {healing: 1}

  - id: wrm.spell.magic_light
    kind: spell
    name: Magic Light
    text: >-
      Lights 10 yd around a weapon's tip for an hour. A level makes it a ball that can be steered, a color, a 15 yd
      beam, or a flash that blinds onlookers for 1d6 rounds.
    circle: 1
    delivery: self
    max_targets: 49
    minutes: 60
    upkeep: {mana: 1, minutes: 60}
    measures: {radius_yards: 10, ball: 0, color: 0, beam_yards: 0, flash: 0}
    enhancements: {ball: 1, color: 1, beam_yards: 15, flash: 1}
    default_enhancement: ball
    inflicts: [{condition: blinded, rounds: 1d6, needs: flash}]

  - id: wrm.spell.sense_magic
    kind: spell
    name: Sense Magic
    text: Reveals magic within 3 yd.
    circle: 1
    delivery: self
    upkeep: {mana: 1, minutes: 1}
    measures: {radius_yards: 3}
    enhancements: {radius_yards: 1}

  - id: wrm.spell.telekinesis
    kind: spell
    name: Telekinesis
    text: Moves one thing of up to 1 kg for a minute.
    circle: 1
    delivery: self
    minutes: 1
    upkeep: {mana: 1, minutes: 1}
    measures: {kilograms: 1}
    enhancements: {kilograms: 1}

  - id: wrm.spell.create_food_and_water
    kind: spell
    name: Create Food and Water
    text: Makes one day's food and drink for one person.
    circle: 2
    max_targets: 0
    measures: {daily_rations: 1}

  - id: wrm.spell.healing_light
    kind: spell
    name: Healing Light
    text: Heals 1d6 HP with no need to touch.
    circle: 2
    healing: 1d6
    enhancements: {healing: 2}

  - id: wrm.spell.identify
    kind: spell
    name: Identify
    text: Reveals one magical property of an item.
    circle: 2
    max_targets: 0
    measures: {properties: 1}
    enhancements: {properties: 1}

  - id: wrm.spell.levitation
    kind: spell
    name: Levitation
    text: The caster floats straight up or down for 3 minutes.
    circle: 2
    delivery: self
    minutes: 3
    upkeep: {mana: 1, minutes: 1}

  - id: wrm.spell.lightning_bolt
    kind: spell
    name: Lightning Bolt
    text: A missile for 1d6+2 damage.
    circle: 2
    delivery: missile
    damage: 1d6+2
    enhancements: {damage: 2}

  - id: wrm.spell.magic_armor
    kind: spell
    name: Magic Armor
    text: A bubble with 4 HP takes hits for the caster. What is left of the hit that breaks it is lost.
    circle: 2
    delivery: self
    ward: 4
    until: dismissed
    enhancements: {ward: 4}
    assumed:
      - It stops attacks, and not hazards. A new bubble replaces an old one.

  - id: wrm.spell.chain_lightning
    kind: spell
    name: Chain Lightning
    text: A Lightning Bolt for up to three targets within 5 yd of one another.
    circle: 3
    delivery: missile
    max_targets: 3
    damage: 1d6+2
    measures: {spread_yards: 5}
    enhancements: {damage: 2}
    assumed:
      - It is enhanced as Lightning Bolt is.

  - id: wrm.spell.air_walk
    kind: spell
    name: Air Walk
    text: The caster walks on air for 3 minutes.
    circle: 3
    delivery: self
    minutes: 3
    upkeep: {mana: 1, minutes: 1}

  - id: wrm.spell.firebolt
    kind: spell
    name: Firebolt
    text: A missile for 3d6 damage to everyone within 3 yd of where it lands.
    circle: 3
    delivery: missile
    max_targets: 49
    damage: 3d6
    measures: {radius_yards: 3}
    enhancements: {damage: 2, radius_yards: 2}
    default_enhancement: damage

  - id: wrm.spell.enchant_weapon
    kind: spell
    name: Enchant Weapon
    text: For one combat, a weapon gives its wielder +2 to attack and damage.
    circle: 3
    strength: 2
    until: combat_ends
    enhancements: {strength: 1}
    effects:
      - {do: add, target: check, amount: strength, when: [weapon], unless: ["weapon:unarmed"]}
      - {do: add, target: damage, amount: strength, when: [weapon], unless: ["weapon:unarmed"]}
    assumed:
      - It is noted on the wielder, and covers any weapon that they use.

  - id: wrm.spell.stasis
    kind: spell
    name: Stasis
    text: For an hour, whoever is touched can neither act nor be attacked.
    circle: 3
    delivery: touch_attack
    minutes: 60
    enhancements: {minutes: 60}
    effects:
      - {do: forbid, target: act}
      - {do: forbid, target: be_attacked}

  - id: wrm.spell.summon_earth_elemental
    kind: spell
    name: Summon Earth Elemental
    text: Calls up an earth elemental, which obeys until it is destroyed or dispelled.
    circle: 4
    delivery: self
    summons: earth_elemental
    until: dismissed

  - id: wrm.spell.magic_step
    kind: spell
    name: Magic Step
    text: The caster steps to a place within 10 yd that they can picture clearly.
    circle: 4
    delivery: self
    measures: {distance_yards: 10}
    enhancements: {distance_yards: 10}

  - id: wrm.spell.use_moongate
    kind: spell
    name: Use Moongate
    text: Opens a gate at one of the sites made for it, for 2 minutes. That can be done once in 6 hours.
    circle: 4
    delivery: self
    minutes: 2
    inflicts: [{condition: moongate_spent, upon: caster, minutes: 360}]

  - id: wrm.spell.return_life
    kind: spell
    name: Return Life
    text: Brings a whole, still warm body back to life with 2 HP.
    circle: 4
    revives: 2
    enhancements: {revives: 2}
    assumed:
      - It also ends poison, and stops a zombie's victim from rising.

  - id: wrm.spell.phantom_steed
    kind: spell
    name: Phantom Steed
    text: For a day, the caster has a tireless mount that can cross water.
    circle: 4
    delivery: self
    minutes: 1440
