rules:
  - {id: modos.weapon.unarmed, kind: weapon, name: Unarmed, size: unarmed, text: "Fists and feet, for d4."}
  - {id: modos.weapon.knife, kind: weapon, name: Knife, size: tiny, text: "A tiny close weapon, for d4."}
  - {id: modos.weapon.sword, kind: weapon, name: Sword, size: medium, text: "A medium close weapon, for d8."}
  - id: modos.weapon.spear
    kind: weapon
    name: Spear
    text: Deals d10 at short range, and only 1 at close range.
    assumed: ["It is heavy, as its die suggests."]
    size: heavy
    range: short
    nearest: short
  - id: modos.weapon.arquebus
    kind: weapon
    name: Arquebus
    text: Deals d8 at short range and ignores protection. Reloading takes three actions.
    assumed: ["It is medium, as its die suggests."]
    size: medium
    range: short
    reload: 3
    ignores_protection: true
  - id: modos.weapon.warhammer
    kind: weapon
    name: Warhammer
    text: A medium close weapon, for d8.
    assumed: ["Nogan's printed d10 includes his Weapon Training."]
    size: medium
  - id: modos.weapon.claws
    kind: weapon
    name: Claws
    text: A natural weapon, for d4.
    assumed: ["The mist dragon's printed d6 includes its Weapon Training."]
    size: unarmed
    types: [natural]

  - {id: modos.armor.boiled_leather, kind: armor, name: Boiled leather, aliases: [leather], die: d4, penalty: 1, text: "d4 protection, with a physical penalty of 1."}
  - {id: modos.armor.mail, kind: armor, name: Mail, die: d8, penalty: 2, text: "d8 protection, with a physical penalty of 2."}
  - {id: modos.armor.plate, kind: armor, name: Plate, die: d10, penalty: 3, text: "d10 protection, with a physical penalty of 3."}
  - {id: modos.shield.small_shield, kind: shield, name: Small shield, bonus: 2, text: Adds 2 to Parry.}

  - id: modos.npc.nogan
    kind: npc
    name: Nogan
    text: A level 1 fighter with a warhammer.
    sheet:
      npc: true
      level: 1
      attributes: {physical: 13, mental: 8, metaphysical: 10}
      skills: {persuade: 1}
      perks: ["weapon_training:warhammer"]
      weapons: [warhammer]
  - id: modos.npc.mist_dragon
    kind: npc
    name: Mist dragon
    text: A level 9 dragon. Its Fire 3 and Fog 3 have no published entries, so a call describes them inline under those names.
    sheet:
      npc: true
      level: 9
      attributes: {physical: 11, mental: 12, metaphysical: 16}
      skills: {alter_1: 1, fire_3: 4, fog_3: 4}
      perks: ["bonus_action:magic", mystic_ward, mana, mana, tough, tough, "weapon_training:claws", sleepless, fearless]
      weapons: [claws]
      natural_armor: {die: d8}
