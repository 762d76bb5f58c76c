rules:
  - id: cairn.npc.sellsword
    kind: npc
    name: Sellsword
    origin: assumed
    text: A new hero of our own, with a sword and a shield.
    playable: true
    sheet:
      attributes: {strength: 14, dexterity: 10, willpower: 8}
      hp: 5
      age: 31
      items: [sword, shield, helmet, bandages, rations, torch]
      money: 9
  - id: cairn.npc.poacher
    kind: npc
    name: Poacher
    origin: assumed
    text: A new hero of our own, with a bow.
    playable: true
    sheet:
      attributes: {strength: 9, dexterity: 15, willpower: 10}
      hp: 4
      age: 24
      items: [bow, dagger, gambeson, rope, rations, torch]
      money: 12
  - id: cairn.npc.hedge_reader
    kind: npc
    name: Hedge Reader
    origin: assumed
    text: A new hero of our own, with a spellbook.
    playable: true
    sheet:
      attributes: {strength: 8, dexterity: 10, willpower: 15}
      hp: 3
      age: 42
      items: [staff, spellbook, scroll, chalk, rations, torch]
      money: 14
