id: quest
version: 1.0.0
game: quest
name: Warhammer Quest, with character generation
description: >-
  Point-buy feats, flaws, skills and careers, with the parts of the base game that they act on. Racial profiles,
  point budgets and spell lists are not included: give them on the sheet, in the call or in a house ruleset.
credit: >-
  Feats, flaws, skills, careers and casting methods are from Part Two of First Level Character Generation (2005), a fan
  supplement by Peter Haresnape, published at wquest.free.fr. Warhammer Quest (1995), its names and its trademarks
  belong to Games Workshop. Base-game numbers come from fan transcriptions, not the printed books. This ruleset is
  unofficial and endorsed by neither; it carries names and numbers, in our own words.
origin: published
rules:
  - id: quest.profile
    kind: procedure
    name: Profiles
    text: A warrior has a race, a class and statistics. A ready-made warrior rolls for Wounds, rerolling a 1 once.
    assumed:
      - Any race may take any class. The sheet or a house ruleset supplies the statistics.
      - Willpower and starting Wounds never fall below 1.
  - id: quest.points
    kind: procedure
    name: Points
    text: Feats, skills and a career cost points, and flaws yield them. The total may not fall below 0.
    assumed:
      - The order of purchases does not matter, and points may be left over.
      - A sheet's points are those left after statistics, so flaws never pay for statistics.
  - id: quest.picks
    kind: procedure
    name: Feats and flaws
    text: A warrior chooses at most four feats and flaws together, or two with a career. Grants are not counted.
    assumed:
      - The picks that a career requires count towards the four, but not the two. See the option career_picks.
      - Grants ignore class and prerequisites, cost and yield nothing, and cannot be chosen again.
    most: 4
    with_career: 2
  - id: quest.equipment
    kind: procedure
    name: Equipment
    text: Armour adds up over a suit, a helmet and a shield. A shield needs a free hand. Some goods go only to some races.
    assumed: ["In play, armor that is forbidden or over a cap gives no protection."]
  - id: quest.own_weapon
    kind: procedure
    name: Other weapons
    origin: assumed
    text: A weapon that the ruleset lacks is given by its numbers.
  - id: quest.books
    kind: procedure
    name: Books of magic
    text: A career opens books. From some, any spell can be cast; from others, a few are chosen for each adventure.
    assumed: ["The GM judges the tiers within a book, and when an advanced book opens."]
  - id: quest.gold
    kind: procedure
    name: Gold
    text: A new warrior has 200 gold.
    assumed: [A warrior who owes more than they have pays what there is.]
    starting_gold: 200
  - id: quest.battle_levels
    kind: procedure
    name: Battle levels
    text: There are ten levels, in four titles. Heroes roll two damage dice, and Lords three.
    assumed: [The caller says what a new level adds to the statistics.]
    highest: 10
    titles:
      - {title: novice, from_level: 1, damage_dice: 1}
      - {title: champion, from_level: 2, damage_dice: 1}
      - {title: hero, from_level: 5, damage_dice: 2}
      - {title: lord, from_level: 9, damage_dice: 3}
  - id: quest.turn
    kind: procedure
    name: The power die
    text: Each turn opens with one d6 for the whole party. It feeds magic, and a 1 brings an Unexpected Event.
    assumed: [The events die that some flaws speak of is this die.]
    event_on: 1
  - id: quest.turn_order
    kind: procedure
    name: Turn order
    text: The warriors act, and then the monsters.
    assumed: ["The leader acts first, then the others by Initiative. Equals keep the order in which they are listed."]
  - id: quest.time
    kind: procedure
    name: Time
    origin: assumed
    text: >-
      Uses come back and conditions end with their turn, combat, day, settlement visit or adventure. A dungeon and an
      adventure are the same period, and warriors start one on full Wounds.
  - id: quest.attacks
    kind: procedure
    name: Attacks
    text: A model strikes as many blows a turn as its Attacks. A missile weapon may allow fewer.
    assumed: [The attacks of a turn are counted against the first target.]
  - id: quest.to_hit
    kind: procedure
    name: Hitting in melee
    text: A d6 plus modifiers must reach the chart's score for the two Weapon Skills. A natural 1 misses; a 6 hits.
    assumed: [A Weapon Skill off the chart uses its nearest edge.]
    chart:
      - [4, 4, 5, 6, 6, 6, 6, 6, 6, 6]
      - [3, 4, 4, 4, 5, 5, 6, 6, 6, 6]
      - [2, 3, 4, 4, 4, 4, 5, 5, 5, 6]
      - [2, 3, 3, 4, 4, 4, 4, 4, 5, 5]
      - [2, 3, 3, 3, 4, 4, 4, 4, 4, 4]
      - [2, 3, 3, 3, 3, 4, 4, 4, 4, 4]
      - [2, 3, 3, 3, 3, 3, 4, 4, 4, 4]
      - [2, 2, 3, 3, 3, 3, 3, 4, 4, 4]
      - [2, 2, 2, 3, 3, 3, 3, 3, 4, 4]
      - [2, 2, 2, 2, 3, 3, 3, 3, 3, 4]
  - id: quest.shooting
    kind: procedure
    name: Shooting
    text: A d6 plus modifiers must reach the shooter's Ballistic Skill. Damage uses the weapon's Strength.
    assumed: ["As in melee, a natural 1 misses and a natural 6 hits."]
  - id: quest.damage
    kind: procedure
    name: Damage
    text: A hit does its damage dice plus Strength, less the target's Toughness, armor and Ignore Pain.
    assumed:
      - A hit may do no damage at all.
      - The defences come in the order Dodge, Parry, Ignore Blow, the damage roll, Shield Wall, Endure, Deathsong.
    least: 0
  - id: quest.wounds
    kind: procedure
    name: Wounds
    text: At 0 Wounds a monster dies and a warrior falls unconscious. Healing stops at starting Wounds.
    assumed: ["Wounds stop at 0, and the table decides when a fallen warrior dies."]
  - id: quest.two_weapons
    kind: procedure
    name: Two weapons
    text: Two one-handed weapons give extra attacks at -1 Weapon Skill.
    assumed:
      - It takes Ambidextrous or Dual-Weapon Fighting, and only the better counts. See the option two_weapons.
      - The penalty applies in defence too.
    weapon_skill: -1
    untrained_attacks: 1
  - id: quest.deathblow
    kind: procedure
    name: Deathblow
    text: >-
      A warrior's melee kill earns a free blow at a neighbouring monster, if the weapon allows it and the blow's
      Strength is above the victim's Toughness plus armor.
    assumed: ["The weapon's modifier counts, and a deathblow can earn another. See the option deathblow."]
  - id: quest.pinning
    kind: procedure
    name: Pinning
    text: To move away from monsters, a warrior must reach their pinning score on a d6.
  - id: quest.psychology
    kind: procedure
    name: Psychology
    text: A d6 plus battle level must be above the monster's value. One test for each type of monster lasts the combat.
    assumed: [Modifiers from different feats and flaws add up.]
  - id: quest.ambush
    kind: procedure
    name: Ambushes
    text: Monsters that ambush attack as they arrive, and again in their own phase. Spellcasters may act first.
    assumed: [Any one warrior who foils an ambush does so for the whole party.]
  - id: quest.check
    kind: procedure
    name: Characteristic tests
    text: A d6 plus a statistic must reach the difficulty, usually 7. A natural 1 fails. Armour never counts.
    assumed: [A natural 6 does not pass by itself.]
    difficulty: 7
  - id: quest.luck
    kind: procedure
    name: Luck
    text: A point of Luck rerolls one roll, and the second result stands. The points return each adventure.
    assumed: [A warrior has no Luck unless the profile or a feat gives some.]
  - id: quest.stock
    kind: procedure
    name: Stock
    text: A shop has an item if the stock dice reach its stock number.
    assumed: ["Two dice are rolled unless the caller says otherwise, and bonuses from different entries add up."]
    stock_dice: 2

  - {id: quest.race.human, kind: race, name: Human, text: A race with no profile in this ruleset.}
  - {id: quest.race.dwarf, kind: race, name: Dwarf, text: A race with no profile in this ruleset.}
  - {id: quest.race.elf, kind: race, name: Elf, text: A race with no profile in this ruleset.}
  - {id: quest.race.halfling, kind: race, name: Halfling, text: A race with no profile in this ruleset.}
  - {id: quest.race.ogre, kind: race, name: Ogre, text: A race with no profile in this ruleset.}
  - {id: quest.class.academic, kind: class, name: Academic, text: The class of scholars and most spellcasters.}
  - {id: quest.class.rogue, kind: class, name: Rogue, text: The class of thieves and bards.}
  - {id: quest.class.fighter, kind: class, name: Fighter, text: The class of soldiers and knights.}
  - {id: quest.class.ranger, kind: class, name: Ranger, text: The class of those who live off the land.}
