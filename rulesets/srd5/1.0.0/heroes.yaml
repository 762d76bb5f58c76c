rules:
  - id: srd5.npc.swordhand
    kind: npc
    name: Swordhand
    origin: assumed
    text: A new hero of our own, with a sword and a shield.
    playable: true
    sheet:
      abilities: {strength: 16, dexterity: 12, constitution: 14, intelligence: 8, wisdom: 12, charisma: 10}
      armor_class: 18
      hp: 12
      hit_die: 1d10
      saves: {strength: 5, constitution: 4}
      skills: {athletics: 5, perception: 3}
      attacks: [{name: Longsword, bonus: 5, damage: [{dice: 1d8+3, type: slashing}]}]
      money: 10
  - id: srd5.npc.pathfinder
    kind: npc
    name: Pathfinder
    origin: assumed
    text: A new hero of our own, with a bow.
    playable: true
    sheet:
      abilities: {strength: 10, dexterity: 16, constitution: 12, intelligence: 10, wisdom: 14, charisma: 10}
      armor_class: 14
      hp: 11
      hit_die: 1d10
      saves: {strength: 2, dexterity: 5}
      skills: {medicine: 4, stealth: 5, survival: 4}
      attacks:
        - {name: Longbow, bonus: 5, ranged: true, damage: [{dice: 1d8+3, type: piercing}]}
        - {name: Shortsword, bonus: 5, damage: [{dice: 1d6+3, type: piercing}]}
      money: 10
