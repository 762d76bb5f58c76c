rules:
  - id: wrm.npc.bear
    kind: npc
    name: Bear
    text: Strikes with both paws and bites.
    sheet:
      attributes: {warrior: 8, rogue: 4, mage: 0}
      listed: {hp: 20, defense: 10, hide: 2}
      attacks:
        - {weapon: paw, attribute: warrior, damage: 1d6+4, count: 2}
        - {weapon: bite, attribute: warrior, damage: 2d6}

  - id: wrm.npc.bird_of_prey
    kind: npc
    name: Bird of prey
    text: A hawk or raven, hard to hit on the wing.
    aliases: [Raven]
    sheet:
      attributes: {warrior: 2, rogue: 6, mage: 0}
      listed: {hp: 4, defense: 9}
      talents: [flight]
      attacks:
        - {weapon: beak, attribute: rogue, damage: floor(1d6/2), least_damage: 1, explodes: false}

  - id: wrm.npc.large_cat
    kind: npc
    name: Large cat
    text: A lion or the like.
    sheet:
      attributes: {warrior: 4, rogue: 8, mage: 0}
      listed: {hp: 12, defense: 8}
      attacks:
        - {weapon: claw, attribute: rogue, damage: 1d6+2, count: 2}
        - {weapon: bite, attribute: warrior, damage: 1d6+3}

  - id: wrm.npc.small_cat
    kind: npc
    name: Small cat
    text: A house cat or the like.
    sheet:
      attributes: {warrior: 2, rogue: 8, mage: 0}
      listed: {hp: 5, defense: 8}
      attacks:
        - {weapon: claw, attribute: rogue, damage: floor(1d6/2), least_damage: 1, count: 2, explodes: false}

  - id: wrm.npc.dog
    kind: npc
    name: Dog
    text: A hound.
    sheet:
      attributes: {warrior: 4, rogue: 2, mage: 0}
      listed: {hp: 6, defense: 8}
      attacks:
        - {weapon: bite, attribute: warrior, damage: 1d6, explodes: false}

  - id: wrm.npc.fire_beetle
    kind: npc
    name: Fire beetle
    text: Sprays fire up to 10 yd.
    sheet:
      attributes: {warrior: 4, rogue: 4, mage: 0}
      listed: {hp: 8, defense: 8, hide: 3}
      attacks:
        - {weapon: fire_spray, attribute: rogue, damage: 1d6, range: 10}

  - id: wrm.npc.giant_beetle
    kind: npc
    name: Giant beetle
    text: A beetle with a hard shell.
    sheet:
      attributes: {warrior: 4, rogue: 4, mage: 0}
      listed: {hp: 14, defense: 8, hide: 3}
      attacks:
        - {weapon: bite, attribute: warrior, damage: 1d6+2}
    assumed:
      - Its bite is rolled with Warrior.

  - id: wrm.npc.giant_leech
    kind: npc
    name: Giant leech
    text: Its bite is mildly poisonous.
    sheet:
      attributes: {warrior: 3, rogue: 6, mage: 0}
      listed: {hp: 15, defense: 8}
      attacks:
        - {weapon: bite, attribute: rogue, damage: 1d6-2, poison: mild_poison}
    assumed:
      - Its poison works only if the bite does damage.

  - id: wrm.npc.giant_rat
    kind: npc
    name: Giant rat
    text: An overgrown rat.
    sheet:
      attributes: {warrior: 4, rogue: 2, mage: 0}
      listed: {hp: 12, defense: 7}
      attacks:
        - {weapon: bite, attribute: warrior, damage: 1d6}

  - id: wrm.npc.giant_spider
    kind: npc
    name: Giant spider
    text: Its bite is mildly poisonous.
    sheet:
      attributes: {warrior: 6, rogue: 6, mage: 0}
      listed: {hp: 24, defense: 8, hide: 4}
      attacks:
        - {weapon: bite, attribute: rogue, damage: 1d6+2, poison: mild_poison}
    assumed:
      - Its poison works only if the bite does damage.

  - id: wrm.npc.horse
    kind: npc
    name: Horse
    text: A riding or pack horse.
    sheet:
      attributes: {warrior: 5, rogue: 5, mage: 0}
      listed: {hp: 12, defense: 9}
      attacks:
        - {weapon: bite, attribute: warrior, damage: 1d6, explodes: false}

  - id: wrm.npc.warhorse
    kind: npc
    name: Warhorse
    text: A horse with 1d6+4 more HP, trained to trample.
    rolled_hp: 1d6+16
    sheet:
      attributes: {warrior: 5, rogue: 5, mage: 0}
      listed: {hp: 19, defense: 9}
      attacks:
        - {weapon: bite, attribute: warrior, damage: 1d6, explodes: false}
        - {weapon: trample, attribute: warrior, damage: 2d6}

  - id: wrm.npc.venomous_snake
    kind: npc
    name: Venomous snake
    text: A snake with a mild poison.
    sheet:
      attributes: {warrior: 2, rogue: 6, mage: 0}
      listed: {hp: 6, defense: 8}
      attacks:
        - {weapon: bite, attribute: rogue, damage: floor(1d6/2), least_damage: 1, explodes: false, poison: mild_poison}
    assumed:
      - Its poison works only if the bite does damage.

  - id: wrm.npc.deadly_snake
    kind: npc
    name: Deadly snake
    text: A venomous snake with a lethal poison.
    sheet:
      attributes: {warrior: 2, rogue: 6, mage: 0}
      listed: {hp: 6, defense: 8}
      attacks:
        - {weapon: bite, attribute: rogue, damage: floor(1d6/2), least_damage: 1, explodes: false, poison: lethal_poison}
    assumed:
      - The name is ours. It is the Venomous snake's line, with the other of its two poisons.
      - Its poison works only if the bite does damage.

  - id: wrm.npc.wolf
    kind: npc
    name: Wolf
    text: A pack hunter.
    sheet:
      attributes: {warrior: 4, rogue: 4, mage: 0}
      listed: {hp: 8, defense: 8}
      attacks:
        - {weapon: bite, attribute: warrior, damage: 1d6}

  - id: wrm.npc.dire_wolf
    kind: npc
    name: Dire wolf
    text: A huge wolf.
    sheet:
      attributes: {warrior: 6, rogue: 6, mage: 0}
      listed: {hp: 25, defense: 10, hide: 2}
      attacks:
        - {weapon: bite, attribute: warrior, damage: 1d6+3}

  - id: wrm.npc.drake
    kind: npc
    name: Drake
    text: A lesser dragon.
    sheet:
      attributes: {warrior: 8, rogue: 6, mage: 2}
      listed: {hp: 35, mana: 4, defense: 11, hide: 4}
      attacks:
        - {weapon: bite, attribute: warrior, damage: 1d6+3}
        - {weapon: claw, attribute: warrior, damage: 1d6+2, count: 2}

  - id: wrm.npc.fire_drake
    kind: npc
    name: Fire drake
    text: A drake that breathes fire.
    sheet:
      attributes: {warrior: 8, rogue: 6, mage: 2}
      listed: {hp: 38, mana: 4, defense: 11, hide: 4}
      attacks:
        - {weapon: bite, attribute: warrior, damage: 1d6+1}
        - {weapon: claw, attribute: warrior, damage: 1d6, count: 2}
        - {weapon: breath, attribute: rogue, damage: 2d6}

  - id: wrm.npc.earth_elemental
    kind: npc
    name: Earth elemental
    text: Living rock.
    sheet:
      attributes: {warrior: 10, rogue: 2, mage: 0}
      listed: {hp: 40, defense: 10}
      attacks:
        - {weapon: fist, attribute: warrior, damage: 2d6+2, count: 2}

  - id: wrm.npc.war_golem
    kind: npc
    name: War golem
    text: A construct made to fight, with its fist or any weapon.
    sheet:
      attributes: {warrior: 10, rogue: 0, mage: 3}
      listed: {hp: 20, defense: 9, hide: 5}
      talents: [built_for_war]
      attacks:
        - {weapon: fist, attribute: warrior, damage: 2d6}

  - id: wrm.npc.work_golem
    kind: npc
    name: Work golem
    text: A construct made for labor.
    sheet:
      attributes: {warrior: 10, rogue: 0, mage: 2}
      listed: {hp: 20, defense: 9, hide: 2}
      attacks:
        - {weapon: fist, attribute: warrior, damage: 2d6}

  - id: wrm.npc.skeleton
    kind: npc
    name: Skeleton
    text: Walking bones, with a sword or a bow.
    sheet:
      attributes: {warrior: 3, rogue: 3, mage: 0}
      listed: {hp: 9, defense: 7, hide: 1}
      talents: [fleshless]
      weapons: [sword, bow]

  - id: wrm.npc.zombie
    kind: npc
    name: Zombie
    text: A walking corpse, whose victims join it.
    sheet:
      attributes: {warrior: 6, rogue: 0, mage: 0}
      listed: {hp: 12, defense: 7}
      talents: [infectious]
      attacks:
        - {weapon: bite, attribute: warrior, damage: 1d6}
