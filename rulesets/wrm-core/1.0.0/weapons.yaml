rules:
  - id: wrm.weapon.unarmed
    kind: weapon
    name: Unarmed
    text: Fists and feet do half of 1d6, and at least 1.
    skill: unarmed
    damage: floor(1d6/2)
    price: 0
    least_damage: 1
    assumed:
      - The die explodes before it is halved.

  - id: wrm.weapon.axe
    kind: weapon
    name: Axe
    text: A melee weapon that does 1d6 damage.
    skill: axes
    damage: 1d6
    price: 5

  - id: wrm.weapon.bow
    kind: weapon
    name: Bow
    text: A two-handed ranged weapon that does 1d6 damage.
    skill: bows
    damage: 1d6
    price: 4
    range: 80
    two_handed: true
    ammunition: arrows

  - id: wrm.weapon.crossbow
    kind: weapon
    name: Crossbow
    text: A two-handed ranged weapon that does 1d6+3 damage.
    skill: bows
    damage: 1d6+3
    price: 8
    range: 100
    two_handed: true
    reload_rounds: 1
    ammunition: bolts

  - id: wrm.weapon.dagger
    kind: weapon
    name: Dagger
    text: Does 1d6-2 damage. It can be thrown 8 yd, with no penalty for long range.
    skill: daggers
    damage: 1d6-2
    price: 2
    range: 8
    thrown_skill: thrown
    aliases: [Knife]
    effects:
      - {do: set, target: long_range, amount: 0}

  - id: wrm.weapon.dragon_pistol
    kind: weapon
    name: Dragon pistol
    text: A ranged weapon that does 1d6+4 damage.
    skill: firearms
    damage: 1d6+4
    price: 18
    range: 20
    reload_rounds: 1
    ammunition: shots

  - id: wrm.weapon.dragon_rifle
    kind: weapon
    name: Dragon rifle
    text: A two-handed ranged weapon that does 2d6 damage.
    skill: firearms
    damage: 2d6
    price: 25
    range: 40
    two_handed: true
    reload_rounds: 1
    ammunition: shots

  - id: wrm.weapon.halberd
    kind: weapon
    name: Halberd
    text: A two-handed melee weapon that does 1d6+3 damage.
    skill: polearms
    damage: 1d6+3
    price: 7
    reach: 2
    two_handed: true

  - id: wrm.weapon.longbow
    kind: weapon
    name: Longbow
    text: Does 1d6+2 damage. It cannot be used from the saddle.
    skill: bows
    damage: 1d6+2
    price: 8
    range: 120
    two_handed: true
    ammunition: arrows
    effects:
      - {do: forbid, target: attack, when: [mounted]}

  - id: wrm.weapon.mace
    kind: weapon
    name: Mace
    text: A melee weapon that does 1d6 damage.
    skill: blunt
    damage: 1d6
    price: 5

  - id: wrm.weapon.spear
    kind: weapon
    name: Spear
    text: Does 1d6 damage. It can be thrown 20 yd.
    skill: polearms
    damage: 1d6
    price: 3
    range: 20
    thrown_skill: thrown

  - id: wrm.weapon.staff
    kind: weapon
    name: Staff
    text: A two-handed melee weapon that does 1d6 damage.
    skill: blunt
    damage: 1d6
    price: 2
    two_handed: true

  - id: wrm.weapon.sword
    kind: weapon
    name: Sword
    text: A melee weapon that does 1d6 damage.
    skill: swords
    damage: 1d6
    price: 5

  - id: wrm.weapon.throwing_star
    kind: weapon
    name: Throwing star
    text: Does 1d6-1 damage, with no penalty for long range.
    skill: thrown
    damage: 1d6-1
    price: 2
    range: 15
    effects:
      - {do: set, target: long_range, amount: 0}

  - id: wrm.weapon.warhammer
    kind: weapon
    name: Warhammer
    text: A melee weapon that does 1d6 damage.
    skill: blunt
    damage: 1d6
    price: 5

  - id: wrm.weapon.two_handed_sword
    kind: weapon
    name: Two-handed sword
    text: A melee weapon that does 2d6 damage.
    skill: swords
    damage: 2d6
    price: 10
    two_handed: true

  - id: wrm.weapon.two_handed_axe
    kind: weapon
    name: Two-handed axe
    text: A melee weapon that does 2d6 damage.
    skill: axes
    damage: 2d6
    price: 10
    two_handed: true

  - id: wrm.weapon.two_handed_mace
    kind: weapon
    name: Two-handed mace
    text: A melee weapon that does 2d6 damage.
    skill: blunt
    damage: 2d6
    price: 10
    two_handed: true

  - id: wrm.weapon.two_handed_warhammer
    kind: weapon
    name: Two-handed warhammer
    text: A melee weapon that does 2d6 damage.
    skill: blunt
    damage: 2d6
    price: 10
    two_handed: true

  - id: wrm.weapon.torch
    kind: weapon
    name: Torch
    text: As a club it does 1d6-2 damage, and 1 more when lit.
    skill: blunt
    damage: 1d6-2
    price: 1
    effects:
      - {do: add, target: damage, amount: 1, when: [lit]}

  - id: wrm.weapon.runeblade
    kind: weapon
    name: Runeblade
    text: A magic sword that attacks base Defense.
    skill: swords
    damage: 1d6
    effects:
      - {do: allow, target: ignore_armor}
    assumed:
      - It ignores shields and natural armor too.

  - id: wrm.natural_weapon.beak
    kind: natural_weapon
    name: Beak
    text: A creature's attack in close combat.

  - id: wrm.natural_weapon.bite
    kind: natural_weapon
    name: Bite
    text: A creature's attack in close combat.

  - id: wrm.natural_weapon.claw
    kind: natural_weapon
    name: Claw
    text: A creature's attack in close combat.

  - id: wrm.natural_weapon.fist
    kind: natural_weapon
    name: Fist
    text: A creature's attack in close combat.

  - id: wrm.natural_weapon.paw
    kind: natural_weapon
    name: Paw
    text: A creature's attack in close combat.

  - id: wrm.natural_weapon.trample
    kind: natural_weapon
    name: Trample
    text: A creature's attack in close combat.

  - id: wrm.natural_weapon.fire_spray
    kind: natural_weapon
    name: Fire spray
    text: A creature's attack from afar.
    ranged: true

  - id: wrm.natural_weapon.breath
    kind: natural_weapon
    name: Breath
    text: A creature's attack from afar.
    ranged: true
    assumed:
      - No range is listed, so the GM judges it.
