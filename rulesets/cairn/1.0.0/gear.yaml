rules:
  - {id: cairn.weapon.unarmed, kind: weapon, name: Unarmed, damage: 1d4, slots: 0, text: Fists and feet.}
  - {id: cairn.weapon.dagger, kind: weapon, name: Dagger, damage: 1d6, price: 5, slot: hand, text: A melee weapon.}
  - {id: cairn.weapon.cudgel, kind: weapon, name: Cudgel, damage: 1d6, price: 5, slot: hand, text: A melee weapon.}
  - {id: cairn.weapon.sickle, kind: weapon, name: Sickle, damage: 1d6, price: 5, slot: hand, text: A melee weapon.}
  - {id: cairn.weapon.staff, kind: weapon, name: Staff, damage: 1d6, price: 5, slot: hand, text: A melee weapon.}
  - {id: cairn.weapon.spear, kind: weapon, name: Spear, damage: 1d8, price: 10, slot: hand, text: A melee weapon.}
  - {id: cairn.weapon.sword, kind: weapon, name: Sword, damage: 1d8, price: 10, slot: hand, text: A melee weapon.}
  - {id: cairn.weapon.mace, kind: weapon, name: Mace, damage: 1d8, price: 10, slot: hand, text: A melee weapon.}
  - {id: cairn.weapon.axe, kind: weapon, name: Axe, damage: 1d8, price: 10, slot: hand, text: A melee weapon.}
  - {id: cairn.weapon.flail, kind: weapon, name: Flail, damage: 1d8, price: 10, slot: hand, text: A melee weapon.}
  - {id: cairn.weapon.halberd, kind: weapon, name: Halberd, damage: 1d10, price: 20, slot: hand, slots: 2, text: A bulky melee weapon.}
  - {id: cairn.weapon.war_hammer, kind: weapon, name: War Hammer, damage: 1d10, price: 20, slot: hand, slots: 2, text: A bulky melee weapon.}
  - {id: cairn.weapon.long_sword, kind: weapon, name: Long Sword, damage: 1d10, price: 20, slot: hand, slots: 2, text: A bulky melee weapon.}
  - {id: cairn.weapon.sling, kind: weapon, name: Sling, damage: 1d6, price: 5, slot: hand, text: A ranged weapon.}
  - {id: cairn.weapon.bow, kind: weapon, name: Bow, damage: 1d6, price: 20, slot: hand, slots: 2, text: A bulky ranged weapon.}
  - {id: cairn.weapon.crossbow, kind: weapon, name: Crossbow, damage: 1d8, price: 30, slot: hand, slots: 2, text: A bulky ranged weapon.}

  - id: cairn.armor.shield
    kind: armor
    name: Shield
    text: +1 Armor while it is held.
    price: 10
    slot: shield
    effects: [{do: add, target: protection, amount: 1}]
  - id: cairn.armor.helmet
    kind: armor
    name: Helmet
    text: +1 Armor while it is worn.
    price: 10
    slot: head
    effects: [{do: add, target: protection, amount: 1}]
  - id: cairn.armor.gambeson
    kind: armor
    name: Gambeson
    text: +1 Armor while it is worn.
    price: 15
    slot: padding
    effects: [{do: add, target: protection, amount: 1}]
  - id: cairn.armor.brigandine
    kind: armor
    name: Brigandine
    text: 1 Armor. Bulky.
    price: 20
    slot: body
    slots: 2
    effects: [{do: add, target: protection, amount: 1}]
  - id: cairn.armor.chainmail
    kind: armor
    name: Chainmail
    text: 2 Armor. Bulky.
    price: 40
    slot: body
    slots: 2
    effects: [{do: add, target: protection, amount: 2}]
  - id: cairn.armor.plate
    kind: armor
    name: Plate
    text: 3 Armor. Bulky.
    price: 60
    slot: body
    slots: 2
    effects: [{do: add, target: protection, amount: 3}]

  - {id: cairn.gear.air_bladder, kind: gear, name: Air Bladder, price: 5, text: It fills a slot.}
  - {id: cairn.gear.animal_feed, kind: gear, name: Animal Feed, price: 5, slots: 2, uses: 3, text: Bulky. It has 3 uses.}
  - {id: cairn.gear.antitoxin, kind: gear, name: Antitoxin, price: 20, text: It fills a slot.}
  - {id: cairn.gear.bandages, kind: gear, name: Bandages, price: 30, uses: 3, text: It has 3 uses.}
  - {id: cairn.gear.bathing_goods, kind: gear, name: Bathing Goods, price: 5, text: It fills a slot.}
  - {id: cairn.gear.book, kind: gear, name: Book, price: 50, text: It fills a slot.}
  - {id: cairn.gear.caltrops, kind: gear, name: Caltrops, price: 10, text: It fills a slot.}
  - {id: cairn.gear.card_deck, kind: gear, name: Card Deck, price: 5, text: It fills a slot.}
  - {id: cairn.gear.chain, kind: gear, name: Chain, price: 10, text: 10 feet.}
  - {id: cairn.gear.chalk, kind: gear, name: Chalk, price: 1, slots: 0, text: Petty.}
  - {id: cairn.gear.chest, kind: gear, name: Chest, price: 25, text: It fills a slot.}
  - {id: cairn.gear.chisel, kind: gear, name: Chisel, price: 5, text: It fills a slot.}
  - {id: cairn.gear.common_agents, kind: gear, name: Common Agents, price: 10, text: It fills a slot.}
  - {id: cairn.gear.common_tools, kind: gear, name: Common Tools, price: 10, text: It fills a slot.}
  - {id: cairn.gear.compass, kind: gear, name: Compass, price: 75, text: It fills a slot.}
  - {id: cairn.gear.complex_instruments, kind: gear, name: Complex Instruments, price: 50, text: It fills a slot.}
  - {id: cairn.gear.containers, kind: gear, name: Containers, price: 10, text: It fills a slot.}
  - {id: cairn.gear.cooking_gear, kind: gear, name: Cooking Gear, price: 10, text: It fills a slot.}
  - {id: cairn.gear.costume_gear, kind: gear, name: Costume Gear, price: 15, text: It fills a slot.}
  - {id: cairn.gear.dowsing_rod, kind: gear, name: Dowsing Rod, price: 15, text: It fills a slot.}
  - {id: cairn.gear.expeditionary_gear, kind: gear, name: Expeditionary Gear, price: 10, text: It fills a slot.}
  - {id: cairn.gear.fire_oil, kind: gear, name: Fire Oil, price: 10, text: It fills a slot.}
  - {id: cairn.gear.fishing_rod, kind: gear, name: Fishing Rod, price: 10, text: It fills a slot.}
  - {id: cairn.gear.games, kind: gear, name: Games, price: 10, text: It fills a slot.}
  - {id: cairn.gear.gloves, kind: gear, name: Gloves, price: 20, slots: 0, text: Petty.}
  - {id: cairn.gear.grappling_hook, kind: gear, name: Grappling Hook, price: 25, text: It fills a slot.}
  - {id: cairn.gear.lantern, kind: gear, name: Lantern, price: 10, text: It fills a slot.}
  - {id: cairn.gear.mirror, kind: gear, name: Mirror, price: 5, text: It fills a slot.}
  - {id: cairn.gear.net, kind: gear, name: Net, price: 10, text: It fills a slot.}
  - {id: cairn.gear.oil_can, kind: gear, name: Oil Can, price: 10, uses: 6, text: It has 6 uses.}
  - {id: cairn.gear.outdoor_comfort, kind: gear, name: Outdoor Comfort, price: 10, text: It fills a slot.}
  - {id: cairn.gear.parchment, kind: gear, name: Parchment, price: 10, uses: 3, text: It has 3 uses.}
  - {id: cairn.gear.pole, kind: gear, name: Pole, price: 5, text: 10 feet.}
  - {id: cairn.gear.rations, kind: gear, name: Rations, price: 10, uses: 3, text: It has 3 uses.}
  - {id: cairn.gear.repellent, kind: gear, name: Repellent, price: 10, text: It fills a slot.}
  - {id: cairn.gear.rope, kind: gear, name: Rope, price: 5, text: 25 feet.}
  - {id: cairn.gear.sedative, kind: gear, name: Sedative, price: 30, text: It fills a slot.}
  - {id: cairn.gear.sewing_kit, kind: gear, name: Sewing Kit, price: 20, text: It fills a slot.}
  - {id: cairn.gear.simple_instruments, kind: gear, name: Simple Instruments, price: 10, text: It fills a slot.}
  - {id: cairn.gear.smoking_pipe, kind: gear, name: Smoking Pipe, price: 15, slots: 0, text: Petty.}
  - {id: cairn.gear.specialized_tools, kind: gear, name: Specialized Tools, price: 20, text: It fills a slot.}
  - {id: cairn.gear.spiked_boots, kind: gear, name: Spiked Boots, price: 15, text: It fills a slot.}
  - {id: cairn.gear.spyglass, kind: gear, name: Spyglass, price: 40, text: It fills a slot.}
  - {id: cairn.gear.tent, kind: gear, name: Tent, price: 20, slots: 2, text: It sleeps two.}
  - {id: cairn.gear.thieving_tools, kind: gear, name: Thieving Tools, price: 25, text: It fills a slot.}
  - {id: cairn.gear.torch, kind: gear, name: Torch, price: 5, uses: 3, text: It has 3 uses.}
  - {id: cairn.gear.trap, kind: gear, name: Trap, price: 35, text: It takes 1d6 STR. Use `adjust` for that.}
  - {id: cairn.gear.whistle, kind: gear, name: Whistle, price: 15, slots: 0, text: Petty.}
  - {id: cairn.gear.wilderness_clothes, kind: gear, name: Wilderness Clothes, price: 15, slots: 0, text: Petty.}

  - {id: cairn.gear.spellbook, kind: gear, name: Spellbook, magic: spellbook, text: It holds one spell.}
  - {id: cairn.gear.scroll, kind: gear, name: Scroll, magic: scroll, slots: 0, text: It casts its spell once.}
  - {id: cairn.gear.relic, kind: gear, name: Relic, magic: relic, text: The GM tracks its charges.}
