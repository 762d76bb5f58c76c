rules:
  - id: quest.circumstance.tunnel
    kind: circumstance
    name: Tunnel
    automation: assisted
    text: The fight is in a corridor, junction, stairwell or doorway.
  - id: quest.circumstance.acrobatic
    kind: circumstance
    name: Acrobatic
    automation: assisted
    text: The test is a feat of acrobatics.
  - id: quest.circumstance.identifying
    kind: circumstance
    name: Identifying
    automation: assisted
    text: The test is to identify an object.
  - id: quest.circumstance.knowledge
    kind: circumstance
    name: Knowledge
    automation: assisted
    text: The test is to read a text, know a creature or speak a language.
  - id: quest.circumstance.intellectual
    kind: circumstance
    name: Intellectual
    automation: assisted
    text: The test is some other work of the mind.
  - id: quest.circumstance.delicate
    kind: circumstance
    name: Delicate
    automation: assisted
    text: The test is delicate handiwork, such as building or surgery.
  - id: quest.circumstance.alehouse
    kind: circumstance
    name: Alehouse
    automation: assisted
    text: The roll is made in an alehouse.
  - id: quest.circumstance.gambling
    kind: circumstance
    name: Gambling
    automation: assisted
    text: The roll is made in a gambling house.
  - id: quest.circumstance.searching
    kind: circumstance
    name: Searching
    automation: assisted
    text: The warrior has declared a search.
  - id: quest.circumstance.near_fire
    kind: circumstance
    name: Near fire
    automation: assisted
    text: The warrior would move next to a fire or the lantern.
  - id: quest.circumstance.starting_fire
    kind: circumstance
    name: Starting a fire
    automation: assisted
    text: The warrior would set something alight.
  - id: quest.circumstance.attacking_fire
    kind: circumstance
    name: Attacking fire
    automation: assisted
    text: The warrior would attack something that burns.
  - id: quest.circumstance.poison
    kind: circumstance
    name: Poison
    automation: assisted
    text: The harm is a poison.
  - id: quest.circumstance.disease
    kind: circumstance
    name: Disease
    automation: assisted
    text: The harm is a disease.
  - id: quest.circumstance.magical
    kind: circumstance
    name: Magical
    automation: assisted
    text: The harm is magical.
  - id: quest.circumstance.monsters_nearby
    kind: circumstance
    name: Monsters nearby
    automation: assisted
    text: There are monsters on the same board section.
  - id: quest.circumstance.monsters_on_board
    kind: circumstance
    name: Monsters on the board
    automation: assisted
    text: There are monsters somewhere on the board.
  - id: quest.circumstance.village
    kind: circumstance
    name: Village
    automation: assisted
    text: The warriors are in a village.
  - id: quest.circumstance.town
    kind: circumstance
    name: Town
    automation: assisted
    text: The warriors are in a town.
  - id: quest.circumstance.city
    kind: circumstance
    name: City
    automation: assisted
    text: The warriors are in a city.
  - id: quest.circumstance.special_location
    kind: circumstance
    name: Special location
    automation: assisted
    text: The goods are not from an ordinary trader.
  - id: quest.circumstance.pinned
    kind: circumstance
    name: Pinned
    automation: assisted
    text: The attacker is next to an enemy, and cannot shoot.
    effects: [{do: forbid, target: wield, when: [missile]}]
