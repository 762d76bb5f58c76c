# What a new character's attacks are made from. Of their properties, only finesse and ranged are applied.
rules:
  - {id: srd5.armament.dagger, kind: armament, name: Dagger, die: 1d4, type: piercing, abilities: [strength, dexterity], text: "Simple. Finesse, light, thrown."}
  - {id: srd5.armament.handaxe, kind: armament, name: Handaxe, die: 1d6, type: slashing, text: "Simple. Light, thrown."}
  - {id: srd5.armament.mace, kind: armament, name: Mace, die: 1d6, type: bludgeoning, text: "Simple."}
  - {id: srd5.armament.quarterstaff, kind: armament, name: Quarterstaff, die: 1d6, type: bludgeoning, text: "Simple. In two hands it is 1d8."}
  - {id: srd5.armament.spear, kind: armament, name: Spear, die: 1d6, type: piercing, text: "Simple. Thrown. In two hands it is 1d8."}
  - {id: srd5.armament.light_crossbow, kind: armament, name: Light Crossbow, die: 1d8, type: piercing, abilities: [dexterity], ranged: true, text: "Simple. Ranged, loading, two-handed."}
  - {id: srd5.armament.shortbow, kind: armament, name: Shortbow, die: 1d6, type: piercing, abilities: [dexterity], ranged: true, text: "Simple. Ranged, two-handed."}
  - {id: srd5.armament.battleaxe, kind: armament, name: Battleaxe, die: 1d8, type: slashing, text: "Martial. In two hands it is 1d10."}
  - {id: srd5.armament.greataxe, kind: armament, name: Greataxe, die: 1d12, type: slashing, text: "Martial. Heavy, two-handed."}
  - {id: srd5.armament.greatsword, kind: armament, name: Greatsword, die: 2d6, type: slashing, text: "Martial. Heavy, two-handed."}
  - {id: srd5.armament.longsword, kind: armament, name: Longsword, die: 1d8, type: slashing, text: "Martial. In two hands it is 1d10."}
  - {id: srd5.armament.rapier, kind: armament, name: Rapier, die: 1d8, type: piercing, abilities: [strength, dexterity], text: "Martial. Finesse."}
  - {id: srd5.armament.shortsword, kind: armament, name: Shortsword, die: 1d6, type: piercing, abilities: [strength, dexterity], text: "Martial. Finesse, light."}
  - {id: srd5.armament.warhammer, kind: armament, name: Warhammer, die: 1d8, type: bludgeoning, text: "Martial. In two hands it is 1d10."}
  - {id: srd5.armament.longbow, kind: armament, name: Longbow, die: 1d8, type: piercing, abilities: [dexterity], ranged: true, text: "Martial. Ranged, heavy, two-handed."}
