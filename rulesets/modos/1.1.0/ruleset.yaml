id: modos
version: 1.1.0
extends: modos@1.0.0
name: Modos, with the fantasy module
description: >-
  The core rules and the 21 rules of their author's draft module for open-world fantasy. It plays as 1.0.0 does, and
  corrects what five rules say that we assume.
origin: published
rules:
  - op: change
    id: modos.maximum_damage
    assumed:
      - "A pool that shrinks below its damage has overflowed. One that has overflowed stays full until it is healed."
      - "Nobody takes up armor or a load that would shrink a pool below its damage."
  - op: change
    id: modos.level_determination
    assumed:
      - "Every skill point counts, whatever its origin. Level 0 is allowed, and a new character has 1 point."
      - "An NPC earns no points, and so has at least the level that its sheet states."
  - op: change
    id: modos.character_level
    assumed:
      - "Hero points stay at one for each level."
      - "A character has only one racial perk, and an NPC needs none."
  - op: change
    id: modos.weapon
    assumed: ["Fists, claws and any other weapon of their size count both as unarmed and as natural."]
  - op: change
    id: modos.disabled
    assumed:
      - "The cost is compared with what is left. A failed action is still spent, and fills the pool."
      - "Stamina and Magicka stop at their maximum, and never disable."
      - "Mostly Dead stops Health from regenerating, and ends with any healing or by the GM's ruling."
      - "A blow, a parry or a sprint is Physical whatever is rolled for it. So are trade, looting and training."
