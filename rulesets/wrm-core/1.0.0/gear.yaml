rules:
  - id: wrm.item.arrows
    kind: item
    name: Arrows
    text: For bows, sold by the ten.
    price: 2
    bundle: 10

  - id: wrm.item.bolts
    kind: item
    name: Bolts
    text: For crossbows, sold by the ten.
    price: 2
    bundle: 10

  - id: wrm.item.shots
    kind: item
    name: Shots
    text: For firearms, sold by the ten.
    price: 4
    bundle: 10

  - id: wrm.item.adventurers_kit
    kind: item
    name: Adventurer's kit
    text: Odds and ends for the road.
    price: 5

  - id: wrm.item.backpack
    kind: item
    name: Backpack
    text: Carries gear.
    price: 4

  - id: wrm.item.lantern
    kind: item
    name: Lantern
    text: Gives light.
    price: 5

  - id: wrm.item.lockpick
    kind: item
    name: Lockpick
    text: For opening locks.
    price: 2

  - id: wrm.item.pickaxe
    kind: item
    name: Pickaxe
    text: For digging.
    price: 3

  - id: wrm.item.pole
    kind: item
    name: Pole
    text: 3 yd long.
    price: 1

  - id: wrm.item.rope
    kind: item
    name: Rope
    text: 10 yd long.
    price: 2

  - id: wrm.item.rations
    kind: item
    name: Rations
    text: Food for a week.
    price: 7

  - id: wrm.item.iron_rations
    kind: item
    name: Iron rations
    text: Food for a week that keeps.
    price: 14

  - id: wrm.item.cask_of_beer
    kind: item
    name: Cask of beer
    text: Drink.
    price: 6

  - id: wrm.item.cask_of_wine
    kind: item
    name: Cask of wine
    text: Drink.
    price: 9

  - id: wrm.item.normal_clothing
    kind: item
    name: Normal clothing
    text: For every day.
    price: 3

  - id: wrm.item.travel_clothing
    kind: item
    name: Travel clothing
    text: For the road.
    price: 5

  - id: wrm.item.noble_clothing
    kind: item
    name: Noble clothing
    text: For court.
    price: 12

  - id: wrm.item.donkey
    kind: item
    name: Donkey
    text: A beast of burden.
    price: 25
    aliases: [Mule]

  - id: wrm.item.packhorse
    kind: item
    name: Packhorse
    text: A horse for loads.
    price: 30

  - id: wrm.item.riding_horse
    kind: item
    name: Riding horse
    text: A mount. Its stat line is npc:horse.
    price: 75

  - id: wrm.item.warhorse
    kind: item
    name: Warhorse
    text: A mount for battle. Its stat line is npc:warhorse.
    price: 150

  - id: wrm.item.ox_cart
    kind: item
    name: Ox cart
    text: A slow vehicle.
    price: 7

  - id: wrm.item.saddle
    kind: item
    name: Saddle
    text: With bags and bridle.
    price: 8

  - id: wrm.item.leather_spellbook
    kind: item
    name: Leather spellbook
    text: Holds a caster's spells.
    price: 20
    spellbook: true
    aliases: [Spellbook]

  - id: wrm.item.metal_plated_spellbook
    kind: item
    name: Metal-plated spellbook
    text: Holds a caster's spells, and takes hard use.
    price: 40
    spellbook: true

  - id: wrm.item.healing_potion
    kind: item
    name: Healing Potion
    text: Restores 1d6 HP.
    heals: 1d6

  - id: wrm.item.mana_potion
    kind: item
    name: Mana Potion
    text: Restores 1d6 mana.
    restores_mana: 1d6

  - id: wrm.item.gauntlets_of_titanic_strength
    kind: item
    name: Gauntlets of Titanic Strength
    text: Unarmed attacks do 2d6 damage.
    effects:
      - {do: roll, target: weapon_dice, dice: 2d6, when: ["weapon:unarmed"]}

  - id: wrm.item.feathered_cloak
    kind: item
    name: Feathered Cloak
    text: Its wearer takes no damage from falls.
    effects:
      - {do: set, target: resistance, amount: 0, when: ["hazard:fall"]}
