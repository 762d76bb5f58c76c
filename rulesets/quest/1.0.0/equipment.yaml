rules:
  - id: quest.weapon.hand_weapon
    kind: weapon
    name: Hand Weapon
    text: What is used when no weapon is named. It has no modifiers, and can parry.
    origin: assumed
    qualities: [parrying]
  - id: quest.weapon.sword
    kind: weapon
    name: Sword
    text: A one-handed blade that can parry.
    gold: 50
    qualities: [bladed, parrying]
  - id: quest.weapon.short_sword
    kind: weapon
    name: Short Sword
    text: A blade at -1 Strength that can parry.
    gold: 35
    strength: -1
    qualities: [bladed, parrying]
  - id: quest.weapon.longsword
    kind: weapon
    name: Longsword
    text: A blade at +1 Strength that can parry.
    gold: 100
    strength: 1
    qualities: [bladed, parrying]
  - id: quest.weapon.axe
    kind: weapon
    name: Axe
    text: A one-handed blade that cannot parry.
    gold: 35
    qualities: [bladed]
  - id: quest.weapon.sabre
    kind: weapon
    name: Sabre
    text: Foes strike its wielder at -1 to hit. It calls for Advanced Swordsmanship.
    assumed: ["That skill is not in this ruleset, so the GM says who has it. The penalty is in melee only."]
    gold: 100
    qualities: [bladed, parrying]
    effects: [{do: add, target: to_be_hit, amount: -1, when: [melee]}]
  - id: quest.weapon.broadsword
    kind: weapon
    name: Broadsword
    text: A blade at +3 Strength and -1 to hit.
    gold: 125
    strength: 3
    to_hit: -1
    qualities: [bladed]
  - id: quest.weapon.greatsword
    kind: weapon
    name: Greatsword
    text: Two-handed, at +4 Strength, -1 to hit and -1 Initiative, with no deathblow.
    gold: 175
    strength: 4
    to_hit: -1
    hands: 2
    deathblow: false
    qualities: [bladed]
    effects: [{do: add, target: initiative, amount: -1}]
  - id: quest.weapon.battleaxe
    kind: weapon
    name: Battleaxe
    text: Two-handed, at +2 Strength.
    gold: 125
    strength: 2
    hands: 2
    qualities: [bladed]
  - id: quest.weapon.great_axe
    kind: weapon
    name: Great Axe
    text: Two-handed. It rolls one more damage die and drops the lowest.
    gold: 125
    hands: 2
    qualities: [bladed]
    effects: [{do: add, target: spare_damage_dice, amount: 1}]
  - id: quest.weapon.throwing_axe
    kind: weapon
    name: Throwing Axe
    text: Swung or thrown, with no deathblow.
    assumed: ["It is thrown once a turn, with the thrower's Strength."]
    gold: 50
    reach: either
    shots: 1
    deathblow: false
    qualities: [bladed]
  - id: quest.weapon.dagger
    kind: weapon
    name: Dagger
    text: It strikes at Strength 1, whoever holds it.
    assumed: &plain ["It takes one hand, cannot parry, and can earn a deathblow."]
    fixed_strength: 1
    qualities: [bladed, dagger]
  - id: quest.weapon.warhammer
    kind: weapon
    name: Warhammer
    text: A natural 6 to hit adds a damage die.
    assumed: *plain
    effects: [{do: add_dice, target: damage, amount: 1, when: [natural_6]}]
  - id: quest.weapon.mace
    kind: weapon
    name: Mace
    text: At -1 to hit. A natural 6 adds a damage die.
    assumed: *plain
    to_hit: -1
    effects: [{do: add_dice, target: damage, amount: 1, when: [natural_6]}]
  - id: quest.weapon.staff
    kind: weapon
    name: Staff
    text: A two-handed pole with no modifiers.
    origin: assumed
    hands: 2
  - id: quest.weapon.spear
    kind: weapon
    name: Spear
    text: A one-handed point with no modifiers.
    origin: assumed
    qualities: [bladed]
  - id: quest.weapon.short_bow
    kind: weapon
    name: Short Bow
    text: Strength 1, with a shot for each Attack.
    reach: missile
    fixed_strength: 1
    hands: 2
    qualities: [bladed, bow]
  - id: quest.weapon.orc_bow
    kind: weapon
    name: Orc Bow
    text: The Strength 3 bow that orcs carry.
    assumed: [It has a shot for each Attack.]
    reach: missile
    fixed_strength: 3
    hands: 2
    qualities: [bladed, bow]
  - id: quest.weapon.longbow
    kind: weapon
    name: Longbow
    text: Strength 4, with one shot a turn.
    reach: missile
    fixed_strength: 4
    hands: 2
    shots: 1
    qualities: [bladed, bow]
  - id: quest.weapon.crossbow
    kind: weapon
    name: Crossbow
    text: Strength 5, with one shot a turn.
    reach: missile
    fixed_strength: 5
    hands: 2
    shots: 1
    qualities: [bladed, crossbow]
  - id: quest.weapon.thrown_spear
    kind: weapon
    name: Thrown Spear
    text: The Strength 3 spear that beastmen throw.
    assumed: [It is thrown once a turn.]
    reach: missile
    fixed_strength: 3
    shots: 1
    qualities: [bladed]
  - id: quest.weapon.pistol
    kind: weapon
    name: Pistol
    text: Strength 6. It takes a turn to reload.
    reach: missile
    fixed_strength: 6
    shots: 1
    reloads: true
    qualities: [blackpowder]
    races: [human, dwarf]
  - id: quest.weapon.musket
    kind: weapon
    name: Musket
    text: Strength 8, at -2 to hit. It takes a turn to reload.
    reach: missile
    fixed_strength: 8
    to_hit: -2
    hands: 2
    shots: 1
    reloads: true
    qualities: [blackpowder]
    races: [human, dwarf]

  - id: quest.armor.leather
    kind: armor
    name: Leather Armour
    text: Gives 1 armor.
    slot: suit
    armor: 1
  - id: quest.armor.furs
    kind: armor
    name: Furs
    text: Gives 1 armor.
    slot: suit
    armor: 1
  - id: quest.armor.light
    kind: armor
    name: Light Armour
    text: Gives 2 armor.
    slot: suit
    armor: 2
  - id: quest.armor.chainmail
    kind: armor
    name: Chainmail
    text: Gives 2 armor, at -1 Move.
    slot: suit
    armor: 2
    effects: [{do: add, target: move, amount: -1}]
  - id: quest.armor.heavy
    kind: armor
    name: Heavy Armour
    text: Gives 3 armor, at -1 Move for all but dwarfs.
    slot: suit
    armor: 3
    effects: [{do: add, target: move, amount: -1, unless: ["race:dwarf"]}]
  - id: quest.armor.plate
    kind: armor
    name: Plate Armour
    text: Gives 4 armor, at -1 Move.
    slot: suit
    armor: 4
    effects: [{do: add, target: move, amount: -1}]
  - id: quest.armor.open_helmet
    kind: armor
    name: Open Helmet
    text: Gives 1 armor.
    slot: helmet
    armor: 1
  - id: quest.armor.warhelm
    kind: armor
    name: Warhelm
    text: Gives 2 armor.
    slot: helmet
    armor: 2
  - id: quest.armor.shield
    kind: armor
    name: Shield
    text: Gives 1 armor, while a hand is free for it.
    slot: shield
    armor: 1

  - {id: quest.supply.bandage, kind: supply, name: Bandage, aliases: [Bandages], text: Heals 3 Wounds., heals: 3}
  - id: quest.supply.provision
    kind: supply
    name: Provision
    aliases: [Provisions]
    text: Heals 2 Wounds.
    heals: 2
    food: true
