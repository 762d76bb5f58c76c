# What the starter adds to the gear and the powers that it inherits.
rules:
  - {op: change, id: modos.weapon.knife, weight: 1, price: 3, assumed: ["It is published, and only its weight and price are ours."]}
  - {op: change, id: modos.weapon.sword, weight: 4, price: 20, assumed: ["It is published, and only its weight and price are ours."]}
  - {op: change, id: modos.weapon.spear, weight: 6, price: 10, assumed: ["It is heavy, as its die suggests.", "It is published, and only its weight and price are ours."]}
  - {op: change, id: modos.weapon.arquebus, weight: 10, price: 120, assumed: ["It is medium, as its die suggests.", "It is published, and only its weight and price are ours."]}
  - {op: change, id: modos.weapon.warhammer, weight: 5, price: 18, assumed: ["Nogan's printed d10 includes his Weapon Training.", "It is published, and only its weight and price are ours."]}
  - {op: change, id: modos.weapon.magic_staff, weight: 4, price: 10}
  - {op: change, id: modos.armor.boiled_leather, weight: 12, price: 15, assumed: ["It is published, and only its weight and price are ours."]}
  - {op: change, id: modos.armor.mail, weight: 35, price: 70, assumed: ["It is published, and only its weight and price are ours."]}
  - {op: change, id: modos.armor.plate, weight: 55, price: 250, assumed: ["It is published, and only its weight and price are ours."]}
  - {op: change, id: modos.helmet.leather_cap, weight: 1, price: 4}
  - {op: change, id: modos.helmet.mail_coif, weight: 5, price: 15}
  - {op: change, id: modos.helmet.plate_helm, weight: 7, price: 45}
  - {op: change, id: modos.shield.small_shield, weight: 5, price: 10, assumed: ["It is published, and only its weight and price are ours."]}

  - {op: change, id: modos.power.fire_1, price: 25}
  - {op: change, id: modos.power.awaken_2, price: 60, assumed: ["It is published, and only its price is ours."]}
  - {op: change, id: modos.power.alter_1, price: 25, duration: hour, assumed: ["It is published, and only its price and duration are ours."]}
  - {op: change, id: modos.power.alter_4, price: 200, duration: hour, assumed: ["It is published, and only its price and duration are ours."]}
  - {op: change, id: modos.power.alter_5, price: 300, duration: hour, assumed: ["It is published, and only its price and duration are ours."]}
  - {op: change, id: modos.power.anti_fire_2, price: 60, duration: four_minutes, assumed: ["It is published, and only its price and duration are ours."]}
  - {op: change, id: modos.power.anti_ice_2, price: 60, duration: four_minutes, assumed: ["It is published, and only its price and duration are ours."]}
  - {op: change, id: modos.power.anti_lightning_2, price: 60, duration: four_minutes, assumed: ["It is published, and only its price and duration are ours."]}
  - {op: change, id: modos.power.armor_1, price: 25, duration: minute, assumed: ["It is published, and only its price and duration are ours."]}
  - op: change
    id: modos.power.blind_3
    text: Impairs the target's sight for a minute, which takes 4 off its attacks and its Detect.
    assumed:
      - "It is defended with Physical, and stays until three defenses have succeeded."
      - "It is published, and only its price, duration and penalty are ours."
    price: 120
    duration: minute
    effects: [{do: add, target: contest, amount: -4, when: [[attack, "skill:detect"]]}]
