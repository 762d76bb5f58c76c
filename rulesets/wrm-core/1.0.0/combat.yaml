rules:
  - id: wrm.initiative
    kind: procedure
    name: Initiative
    text: Unless the situation settles it, each side rolls 1d6 and the highest acts first.
    dice: 1d6
    assumed:
      - Tied sides roll again.

  - id: wrm.initiative.awareness
    kind: procedure
    name: Awareness in initiative
    text: With the awareness_initiative option, knowing Awareness adds 2 to initiative.
    skill: awareness
    amount: 2
    assumed:
      - It counts once for a side.

  - id: wrm.surprise
    kind: procedure
    name: Surprise
    text: Someone with a roll against surprise escapes it on 4 or more, and may then act first.
    amount: 4
    automation: assisted
    assumed:
      - Those who are surprised act after everyone who is not.

  - id: wrm.attack
    kind: procedure
    name: Attacks
    text: >-
      An attack is a check against the target's Defense, with the attribute of the weapon's skill. The target does not
      roll.
    assumed:
      - One call is one turn's attack. Turns themselves are not counted.

  - id: wrm.attack.natural
    kind: procedure
    name: Natural attacks
    text: A creature may make all of its listed attacks in one turn.
    assumed:
      - They get no skill bonus. Their attack and damage dice both explode, or neither does.

  - id: wrm.defense
    kind: procedure
    name: Defense
    text: Defense is base Defense, plus armor and shield. Armor makes hits rarer, and absorbs nothing.
    assumed:
      - A character has one suit and one shield at most.

  - id: wrm.range
    kind: procedure
    name: Range
    text: Beyond half of a weapon's range the difficulty is 4 higher.
    reach: 1
    long_beyond_percent: 50
    long_range: 4
    assumed:
      - Nothing can be hit beyond a weapon's range. A melee weapon reaches 1 yd unless it says otherwise.

  - id: wrm.hands
    kind: procedure
    name: Hands
    text: >-
      A shield takes up one hand, so it rules out two-handed and off-hand attacks until it is put away. Bows,
      crossbows, the halberd and the staff need both hands.
    origin: assumed

  - id: wrm.dual_wield
    kind: procedure
    name: Two weapons
    text: >-
      A weapon can be held in each hand, which gives no extra attack. Without Dual Wielding, the off hand is at a
      penalty.
    amount: -2
    assumed:
      - The penalty is -2.

  - id: wrm.reload
    kind: procedure
    name: Loading
    text: Crossbows and firearms take a round to load after each shot, and every shot uses up ammunition.
    assumed:
      - Ammunition is counted only if the sheet lists it. Weapons are loaded when a combat ends.

  - id: wrm.damage
    kind: procedure
    name: Damage
    text: On a hit, the weapon's dice are rolled, exploding, and taken off the target's HP.
    assumed:
      - >-
        Bonuses are added first, to a total of at least 0. Then a ward, resistance and Tough as Nails apply, in that
        order.

  - id: wrm.dead_or_dying
    kind: procedure
    name: Dead or dying
    text: HP stops at 0, where a character is dead or dying.
    assumed:
      - They cannot act. Magical healing works until the GM declares them dead.

  - id: wrm.serious_wounds
    kind: procedure
    name: Serious wounds
    text: With the serious_wounds option, every check takes -3 while HP is below half.
    amount: -3
    below_percent: 50

  - id: wrm.healing
    kind: procedure
    name: Healing
    text: Spells, potions and rest give HP back.
    assumed:
      - Healing stops at full HP.

  - id: wrm.rest
    kind: procedure
    name: Rest
    text: A day of rest heals as many HP as the highest attribute. A day with a fight or like effort in it heals 1.
    exerted_hp: 1
    night_hours: 8
    assumed:
      - A night is 8 hours. Nobody rests while dying, poisoned or berserk.

  - id: wrm.rest.tending
    kind: procedure
    name: Herbal care
    text: Being tended with Herbalism heals 2 more HP on each day of rest.
    skill: herbalism
    amount: 2
    assumed:
      - It needs no roll, and a herbalist can tend their own wounds.

  - id: wrm.rest.mana
    kind: procedure
    name: Recovering mana
    text: A night's sleep restores all mana. An hour of meditation restores as much as Mage.

  - id: wrm.time
    kind: procedure
    name: Time
    text: A round is six seconds.
    origin: assumed
    round_seconds: 6

  - id: wrm.condition.dead
    kind: condition
    name: Dead
    text: The GM has declared the character dead. Only a spell that revives can help.
    origin: assumed
    effects:
      - {do: forbid, target: act}
      - {do: forbid, target: healing}

  - id: wrm.condition.unconscious
    kind: condition
    name: Unconscious
    text: The character cannot act.
    effects:
      - {do: forbid, target: act}

  - id: wrm.condition.blinded
    kind: condition
    name: Blinded
    text: The character cannot see. What that costs is up to the GM.
    automation: reminder

  - id: wrm.condition.rising
    kind: condition
    name: Rising
    text: Killed by a zombie, and about to become one.
    followed_by: risen

  - id: wrm.condition.risen
    kind: condition
    name: Risen
    text: The body is now a zombie. Use npc:zombie for it.
    effects:
      - {do: forbid, target: act}
      - {do: forbid, target: healing}

  - id: wrm.condition.moongate_spent
    kind: condition
    name: Moongate spent
    text: The gate cannot be opened again yet.
    effects:
      - {do: forbid, target: cast, when: ["spell:use_moongate"]}
    assumed:
      - The wait is noted on the caster, since a gate has no sheet.

  - id: wrm.hazard.fall
    kind: hazard
    name: Fall
    text: 1d6 damage for every 3 yd fallen.
    damage: 1d6
    per_yards: 3
    aliases: [falling]
    assumed:
      - Only whole stretches of 3 yd count.

  - id: wrm.hazard.drowning
    kind: hazard
    name: Drowning
    text: 1d6 damage for each round without air.
    damage: 1d6
    per_round: true
    aliases: [suffocation]

  - id: wrm.hazard.fire
    kind: hazard
    name: Fire
    text: 1d6 damage for each round in the flames.
    damage: 1d6
    per_round: true

  - id: wrm.hazard.mild_poison
    kind: hazard
    name: Mild poison
    text: 1d3 damage at once, and then 1 each round until a Warrior check reaches 7.
    damage: ceil(1d6/2)
    explodes: false
    lingers: {damage: 1, attribute: warrior, difficulty: 7}
    assumed:
      - 1d3 is half of 1d6, rounded up, and does not explode.
      - Each round the check comes first, and only a failure does damage.

  - id: wrm.hazard.lethal_poison
    kind: hazard
    name: Lethal poison
    text: 1d6 damage at once, and then 2 each round until a Warrior check reaches 11.
    damage: 1d6
    lingers: {damage: 2, attribute: warrior, difficulty: 11}
    assumed:
      - Each round the check comes first, and only a failure does damage.
