rules:
  - id: wrm.ritual
    kind: procedure
    name: Rituals
    text: With the GM's approval, a spell can be cast slowly as a ritual, alone or in a group.
    assumed:
      - Playing by a ruleset that has this rule is that approval.
      - One leader, who must know the spell, makes one casting check with only their own bonuses.

  - id: wrm.ritual.min_time
    kind: procedure
    name: Least time
    text: A ritual takes at least 1, 5, 15 or 60 minutes, by circle.
    by_circle: [1, 5, 15, 60]

  - id: wrm.ritual.time
    kind: procedure
    name: Taking time
    text: The difficulty is 1 lower at the least time, 2 lower at twice that, and so on.
    reduction: 1
    least_difficulty: 1
    assumed:
      - Each further step takes another doubling, unless ritual_time is linear. The difficulty stays at 1 or more.

  - id: wrm.ritual.cost
    kind: procedure
    name: Ritual cost
    text: A ritual costs as much mana as the spell.
    assumed:
      - The leader's armor and talents count.

  - id: wrm.ritual.enhancement
    kind: procedure
    name: Enhanced rituals
    text: A ritual can be enhanced as any spell can.
    assumed:
      - Time and group size still follow the circle.

  - id: wrm.ritual.participants
    kind: procedure
    name: Participants
    text: At most 3, 6, 9 or 12 take part, by circle.
    by_circle: [3, 6, 9, 12]
    assumed:
      - That counts the leader and any victim. The others need neither the spell nor any Mage.

  - id: wrm.ritual.pool
    kind: procedure
    name: Pooling mana
    text: The participants can pool their mana.
    assumed:
      - >-
        Only what is needed is taken, and only on a success. A sacrifice counts first, then mana, then HP, each in the
        order listed.

  - id: wrm.ritual.pool.no_talent
    kind: procedure
    name: No talent in a ritual
    text: >-
      No Talent for Magic doubles the cost only in the leader, and everyone's mana counts in full. The
      no_talent_in_ritual option has the other readings.
    origin: assumed

  - id: wrm.ritual.blood
    kind: procedure
    name: Blood in a ritual
    text: If any participant is a Blood Mage, any participant's HP can become mana.
    least_hp: 1
    assumed:
      - The Blood Mage need not lead. A donor keeps at least 1 HP.

  - id: wrm.ritual.sacrifice
    kind: procedure
    name: Sacrifice
    text: A Blood Mage can kill a participant, willing or not, and the mana gained is doubled.
    factor: 2
    victims: 1
    assumed:
      - That is twice the victim's current HP, unless sacrifice_yield says otherwise. Any surplus is lost.
      - There is one victim at most, and never the leader. The victim dies even if the check fails.
