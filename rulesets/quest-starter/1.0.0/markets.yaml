rules:
  - {op: change, id: quest.weapon.hand_weapon, gold: 10}
  - {op: change, id: quest.weapon.dagger, gold: 10}
  - {op: change, id: quest.weapon.warhammer, gold: 75}
  - {op: change, id: quest.weapon.mace, gold: 30}
  - {op: change, id: quest.weapon.staff, gold: 5}
  - {op: change, id: quest.weapon.spear, gold: 25}
  - {op: change, id: quest.weapon.short_bow, gold: 30}
  - {op: change, id: quest.weapon.orc_bow, gold: 60, stock: 8}
  - {op: change, id: quest.weapon.longbow, gold: 100}
  - {op: change, id: quest.weapon.crossbow, gold: 150, stock: 6}
  - {op: change, id: quest.weapon.thrown_spear, gold: 20}
  - {op: change, id: quest.weapon.pistol, gold: 250, stock: 9}
  - {op: change, id: quest.weapon.musket, gold: 350, stock: 10}
  - {op: change, id: quest.armor.leather, gold: 40}
  - {op: change, id: quest.armor.furs, gold: 35}
  - {op: change, id: quest.armor.light, gold: 130, stock: 6}
  - {op: change, id: quest.armor.chainmail, gold: 100}
  - {op: change, id: quest.armor.heavy, gold: 300, stock: 8}
  - {op: change, id: quest.armor.plate, gold: 600, stock: 11}
  - {op: change, id: quest.armor.open_helmet, gold: 45}
  - {op: change, id: quest.armor.warhelm, gold: 250, stock: 9}
  - {op: change, id: quest.armor.shield, gold: 35}
  - {op: change, id: quest.supply.bandage, gold: 10}
  - {op: change, id: quest.supply.provision, gold: 4}
  - {id: quest.supply.healing_draught, kind: supply, name: Healing Draught, text: Heals 8 Wounds., heals: 8, gold: 60, stock: 7}

  - id: quest.settlement.dwarf_hold
    kind: settlement
    name: Dwarf Hold
    text: A town under a mountain.
    size: town
    race: dwarf
    living_cost: 3
    stock_dice: 3
    disguise: 5
    tables: &events
      - dice: 2d6
        rows:
          - at_least: 11
            result: windfall
            text: A day's work pays well
            success: true
            then: [{gain: gold, amount: 1d6*5}]
          - {at_least: 6, result: quiet, text: Nothing of note happens, success: true}
          - {at_least: 5, result: wasted, text: The day goes in waiting on an official, then: [{impose: day_lost}]}
          - {at_least: 4, result: robbed, text: A purse is cut, then: [{lose: gold, amount: 1d6*5}]}
          - {at_least: 3, result: brawl, text: A quarrel comes to blows, then: [{lose: wounds, amount: 1d3}]}
          - {result: expelled, text: The watch wants the warrior gone, then: [{expel: true}]}
  - id: quest.settlement.elf_glade
    kind: settlement
    name: Elf Glade
    text: A village among old trees.
    size: village
    race: elf
    living_cost: 2
    stock_dice: 1
    disguise: 5
    tables: *events
  - id: quest.settlement.halfling_hamlet
    kind: settlement
    name: Halfling Hamlet
    text: A village that eats well.
    size: village
    race: halfling
    living_cost: 2
    stock_dice: 1
    disguise: 2
    tables: *events
  - id: quest.settlement.ogre_camp
    kind: settlement
    name: Ogre Camp
    text: A ring of hide tents.
    size: village
    race: ogre
    living_cost: 1
    stock_dice: 1
    disguise: 2
    tables: *events
