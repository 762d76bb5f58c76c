rules:
  - id: wrm.armor.clothes
    kind: armor
    name: Clothes
    text: Defense +0, with an armor penalty of 0.
    defense: 0
    penalty: 0
    price: 3

  - id: wrm.armor.padded_cloth
    kind: armor
    name: Padded cloth
    text: Defense +1, with an armor penalty of 0.
    defense: 1
    penalty: 0
    price: 8

  - id: wrm.armor.leather
    kind: armor
    name: Leather
    text: Defense +2, with an armor penalty of 1.
    defense: 2
    penalty: 1
    price: 15
    aliases: [Leather armor]

  - id: wrm.armor.scale
    kind: armor
    name: Scale
    text: Defense +3, with an armor penalty of 2.
    defense: 3
    penalty: 2
    price: 23
    aliases: [Scale armor]

  - id: wrm.armor.lamellar
    kind: armor
    name: Lamellar
    text: Defense +4, with an armor penalty of 3.
    defense: 4
    penalty: 3
    price: 35
    aliases: [Lamellar armor]

  - id: wrm.armor.chain_mail
    kind: armor
    name: Chain mail
    text: Defense +5, with an armor penalty of 4.
    defense: 5
    penalty: 4
    price: 70

  - id: wrm.armor.light_plate
    kind: armor
    name: Light plate
    text: Defense +6, with an armor penalty of 5. If it was made for someone else, rolls take -2.
    defense: 6
    penalty: 5
    price: 90
    effects:
      - {do: add, target: check, amount: -2, when: [unfitted]}
    assumed:
      - The -2 is for checks, and not for damage.

  - id: wrm.armor.heavy_plate
    kind: armor
    name: Heavy plate
    text: Defense +7, with an armor penalty of 5. If it was made for someone else, rolls take -2.
    defense: 7
    penalty: 5
    price: 120
    effects:
      - {do: add, target: check, amount: -2, when: [unfitted]}
    assumed:
      - The -2 is for checks, and not for damage.

  - id: wrm.armor.warmage_light_plate
    kind: armor
    name: Warmage light plate
    text: Defense +6, with an armor penalty of 0. If it was made for someone else, rolls take -2.
    defense: 6
    penalty: 0
    effects:
      - {do: add, target: check, amount: -2, when: [unfitted]}
    assumed:
      - The -2 is for checks, and not for damage.
      - Warmage Armor comes in both weights of plate.

  - id: wrm.armor.warmage_heavy_plate
    kind: armor
    name: Warmage heavy plate
    text: Defense +7, with an armor penalty of 0. If it was made for someone else, rolls take -2.
    defense: 7
    penalty: 0
    effects:
      - {do: add, target: check, amount: -2, when: [unfitted]}
    assumed:
      - The -2 is for checks, and not for damage.
      - Warmage Armor comes in both weights of plate.

  - id: wrm.armor.golem_armor
    kind: armor
    name: Golem armor
    text: Defense +8, and 1d6 more damage with weapons. Its wearer cannot cast.
    defense: 8
    effects:
      - {do: forbid, target: cast}
      - {do: roll, target: damage, dice: 1d6, when: [weapon]}

  - id: wrm.shield.small_shield
    kind: shield
    name: Small shield
    text: Defense +1, with an armor penalty of 2.
    defense: 1
    penalty: 2
    price: 5

  - id: wrm.shield.large_shield
    kind: shield
    name: Large shield
    text: Defense +2, with an armor penalty of 4.
    defense: 2
    penalty: 4
    price: 12

  - id: wrm.shield.tower_shield
    kind: shield
    name: Tower shield
    text: Defense +3, with an armor penalty of 6.
    defense: 3
    penalty: 6
    price: 15
