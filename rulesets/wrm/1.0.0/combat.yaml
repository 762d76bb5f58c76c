rules:
  - id: wrm.berserker
    kind: talent
    name: Berserker
    text: Can go berserk in combat, for +2 Warrior and +2 damage.
    racial: true
    effects:
      - {do: allow, target: berserk}
    assumed:
      - >-
        Starting costs nothing. The bonus is for each hit. HP and Defense stay as they are, unless
        berserk_derived_values is true.

  - id: wrm.condition.berserk
    kind: condition
    name: Berserk
    text: In a rage, until the check that ends it succeeds.
    effects:
      - {do: add, target: warrior, amount: 2, rule: wrm.berserker}
      - {do: add, target: damage, amount: 2, rule: wrm.berserker}
      - {do: allow, target: defer_damage, rule: wrm.berserker.deferred_damage}
      - {do: set, target: mage, amount: 0, rule: wrm.berserker.no_magic}
      - {do: forbid, target: cast, rule: wrm.berserker.no_magic}
      - {do: forbid, target: attack, when: [[ranged, not_nearest]], rule: wrm.berserker.targeting}

  - id: wrm.berserker.deferred_damage
    kind: procedure
    name: Damage in a rage
    text: Damage is only noted down during the rage, and lands when it ends.
    assumed:
      - It is noted after Tough as Nails. Wounds give no penalty meanwhile, and healing lowers the noted damage first.

  - id: wrm.berserker.no_magic
    kind: procedure
    name: No magic in a rage
    text: Mage counts as 0, and no spell can be cast.
    assumed:
      - Mana is kept. Sustained spells end.

  - id: wrm.berserker.targeting
    kind: procedure
    name: A berserker's target
    text: A berserker attacks only the nearest enemy, and only in close combat.
    automation: assisted
    assumed:
      - The target is taken to be the nearest, unless the caller states not_nearest.

  - id: wrm.berserker.end_check
    kind: procedure
    name: Ending a rage
    text: Once every enemy is down, an unmodified Easy Mage check ends the rage.
    attribute: mage
    difficulty: 5
    assumed:
      - >-
        It uses the usual Mage, unless berserk_end_mage is zero. Exceptional Attribute and rerolls apply. There is no
        other way to stop.

  - id: wrm.berserker.collapse
    kind: procedure
    name: Collapse
    text: >-
      When the rage ends the berserker drops, dead or dying if no HP are left, and otherwise unconscious for 2d6
      minutes.
    minutes: 2d6
    assumed:
      - Those dice do not explode.

  - id: wrm.berserker.failed_check
    kind: procedure
    name: Turning on an ally
    text: If the check fails, the berserker must attack the nearest ally.
    assumed:
      - The check is made again each turn, even with no ally near.

  - id: wrm.circumstance.not_nearest
    kind: circumstance
    name: Not nearest
    text: Another enemy is nearer than the target.
    automation: assisted

  - id: wrm.double_attack
    kind: talent
    name: Double Attack
    text: With Dual Wielding and the GM's approval, gives a second attack each round with the off-hand weapon.
    requires: [dual_wielding]
    needs_approval: true
    effects:
      - {do: allow, target: double_attack, when: ["talent:dual_wielding"]}
    assumed:
      - >-
        The two attacks are separate, main hand first, and may have different targets. A once-per-combat bonus goes to
        the first hit that it fits.

  - id: wrm.double_attack.same_type
    kind: procedure
    name: Weapons of one type
    text: The two weapons of a Double Attack are both melee or both ranged.
    assumed:
      - A dagger or spear counts as ranged when it is thrown.

  - id: wrm.dual_wield.two_handed
    kind: procedure
    name: No two-handed pairs
    text: A two-handed weapon cannot be dual-wielded.
