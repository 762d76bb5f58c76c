rules:
  - {id: modos.weapon.cudgel, kind: weapon, name: Cudgel, size: light, weight: 3, price: 2, text: "A light close weapon, for d6."}
  - {id: modos.weapon.hatchet, kind: weapon, name: Hatchet, size: light, weight: 2, price: 6, text: "A light close weapon, for d6."}
  - {id: modos.weapon.greatsword, kind: weapon, name: Greatsword, size: heavy, weight: 8, price: 45, text: "A heavy close weapon, for d10."}
  - {id: modos.weapon.maul, kind: weapon, name: Maul, size: heavy, die: d8, stagger: true, weight: 12, price: 40, text: "A heavy close weapon, for d8, which staggers."}
  - {id: modos.weapon.sling, kind: weapon, name: Sling, size: tiny, range: short, weight: 1, price: 2, text: "Deals d4 at short range."}
  - {id: modos.weapon.shortbow, kind: weapon, name: Shortbow, size: light, types: [bow], range: short, weight: 2, price: 20, text: "A light bow, for d6 at short range."}
  - {id: modos.weapon.longbow, kind: weapon, name: Longbow, size: heavy, die: d8, types: [bow], range: medium, weight: 3, price: 50, text: "A heavy bow, for d8 at medium range."}
  - {id: modos.weapon.crossbow, kind: weapon, name: Crossbow, size: heavy, die: d12, range: medium, reload: 1, weight: 8, price: 60, text: "Deals d12 at medium range. Reloading takes an action."}
  - {id: modos.weapon.grooved_dagger, kind: weapon, name: Grooved dagger, size: tiny, poison: 2, weight: 1, price: 60, text: "A tiny weapon, for d4, with poison 2."}
  - {id: modos.weapon.ember_blade, kind: weapon, name: Ember blade, size: medium, element: fire, magic: true, weight: 4, price: 400, text: "A magic medium weapon, for d8 of fire."}

  - {id: modos.armor.scale_coat, kind: armor, name: Scale coat, die: d6, weight: 22, price: 35, text: "d6 protection, with a physical penalty of 2."}
  - {id: modos.helmet.iron_cap, kind: helmet, name: Iron cap, die: d6, weight: 3, price: 8, text: "A d6 helmet, to match a scale coat."}
  - {id: modos.shield.tower_shield, kind: shield, name: Tower shield, bonus: 3, weight: 18, price: 35, text: "Adds 3 to Parry."}

  - {id: modos.item.healing_draught, kind: item, name: Healing draught, heals: d8, weight: 1, price: 15, text: "Heals d8 Health."}
  - {id: modos.item.strong_draught, kind: item, name: Strong draught, heals: d20, weight: 1, price: 45, text: "Heals d20 Health."}
  - {id: modos.item.bracing_tonic, kind: item, name: Bracing tonic, heals: d8, pool: mental, weight: 1, price: 10, text: "Heals d8 Stamina."}
  - {id: modos.item.moonwater, kind: item, name: Moonwater, heals: d10, pool: metaphysical, weight: 1, price: 20, text: "Heals d10 Magicka."}
  - {id: modos.item.antidote, kind: item, name: Antidote, cures: [poison], weight: 1, price: 10, text: "Ends every dose of poison."}
  - {id: modos.item.fever_cordial, kind: item, name: Fever cordial, cures: [disease], weight: 1, price: 25, text: "A potion that cures every disease."}
  - {id: modos.item.adder_stone, kind: item, name: Adder stone, effects: [{do: add, target: poison_resistance, amount: 1}], weight: 1, price: 40, text: "Gives poison resistance 1."}
  - {id: modos.item.warding_charm, kind: item, name: Warding charm, effects: [{do: add, target: magic_resistance, amount: 1}], weight: 1, price: 90, text: "Gives magic resistance 1."}
  - {id: modos.item.pack_frame, kind: item, name: Pack frame, effects: [{do: add, target: weight_limit, amount: 30}], weight: 4, price: 12, text: "Its wearer carries 30 more weight unencumbered."}
  - {id: modos.item.climbing_kit, kind: item, name: Climbing kit, effects: [{do: add, target: strenuous_cost, amount: -1}], weight: 6, price: 15, text: "A strenuous action costs 1 less."}
  - {id: modos.item.rations, kind: item, name: Rations, weight: 2, price: 1, automation: reminder, text: "Food for a day."}
  - {id: modos.item.torch, kind: item, name: Torch, weight: 1, price: 1, automation: reminder, text: "Light for an hour."}
  - {id: modos.item.rope, kind: item, name: Rope, weight: 5, price: 2, automation: reminder, text: "Twenty paces of it."}
  - {id: modos.item.bedroll, kind: item, name: Bedroll, weight: 4, price: 2, automation: reminder, text: "A dry place to sleep."}
  - {id: modos.item.lantern, kind: item, name: Lantern, weight: 2, price: 8, automation: reminder, text: "Light that the wind does not put out."}
  - {id: modos.item.lockpicks, kind: item, name: Lockpicks, weight: 1, price: 12, automation: reminder, text: "Allows a try at a lock."}
  - {id: modos.item.sack_of_pewter, kind: item, name: Sack of pewter, weight: 40, price: 30, automation: reminder, text: "Plates and cups, worth carrying only to sell."}

  # Creatures' own weapons have no price, and stay with the body.
  - {id: modos.weapon.fangs, kind: weapon, name: Fangs, size: unarmed, die: d6, text: "A bite, for d6."}
  - {id: modos.weapon.filthy_teeth, kind: weapon, name: Filthy teeth, size: unarmed, disease: marsh_shakes, text: "A bite, for d4, which carries marsh shakes."}
  - {id: modos.weapon.venom_fangs, kind: weapon, name: Venom fangs, size: unarmed, poison: 3, text: "A bite, for d4, with poison 3."}
  - {id: modos.weapon.spore_puff, kind: weapon, name: Spore puff, size: unarmed, range: short, disease: fog_eye, text: "Deals d4 at short range, and carries fog eye."}
  - {id: modos.weapon.tusks, kind: weapon, name: Tusks, size: unarmed, die: d8, stagger: true, text: "Deals d8, and staggers."}
  - {id: modos.weapon.numbing_sting, kind: weapon, name: Numbing sting, size: unarmed, paralysis: {duration: round}, text: "Deals d4, and paralyzes for up to a round."}
  - {id: modos.weapon.grave_nails, kind: weapon, name: Grave nails, size: unarmed, die: d6, disease: barrow_cough, text: "Deals d6, and carries barrow cough."}
  - {id: modos.weapon.static_lash, kind: weapon, name: Static lash, size: unarmed, die: d6, element: lightning, magic: true, text: "Deals d6 of magic lightning."}
  - {id: modos.weapon.rending_claws, kind: weapon, name: Rending claws, size: unarmed, die: d10, text: "Deals d10."}
  - {id: modos.weapon.chill_touch, kind: weapon, name: Chill touch, size: unarmed, die: d8, element: cold, magic: true, text: "Deals d8 of magic cold."}
  - {id: modos.weapon.crushing_fist, kind: weapon, name: Crushing fist, size: unarmed, die: d12, stagger: true, text: "Deals d12, and staggers."}
  - {id: modos.weapon.barbed_tail, kind: weapon, name: Barbed tail, size: unarmed, die: d8, poison: 5, text: "Deals d8, with poison 5."}
  - {id: modos.weapon.great_jaws, kind: weapon, name: Great jaws, size: unarmed, die: d12, text: "A bite, for d12."}
