rules:
  - id: wrm.talent.armored_caster
    kind: talent
    name: Armored Caster
    text: The armor penalty is 2 lower for each pick.
    repeatable: true
    magical: true
    effects:
      - {do: add, target: armor_penalty, amount: -2}
    assumed:
      - It never goes below 0.

  - id: wrm.talent.blood_mage
    kind: talent
    name: Blood Mage
    text: HP can pay for some or all of a spell.
    magical: true
    effects:
      - {do: allow, target: blood_magic}

  - id: wrm.talent.champion
    kind: talent
    name: Champion
    text: +2 to attacks and damage against the enemies of one cause.
    choice: {of: cause}
    repeatable: true
    automation: assisted
    effects:
      - {do: add, target: check, amount: 2, when: [attack, "enemy_of:$choice"], group: champion}
      - {do: add, target: damage, amount: 2, when: [attack, "enemy_of:$choice"], group: champion}
    assumed:
      - Each pick names a different cause, and one at most applies to an attack.

  - id: wrm.talent.channeller
    kind: talent
    name: Channeller
    text: Once in a combat, add Mage to the damage of a magic attack.
    once_per_combat: true
    magical: true
    aliases: [Channeler]
    effects:
      - {do: add, target: damage, amount: mage, when: [spell]}

  - id: wrm.talent.craftsman
    kind: talent
    name: Craftsman
    text: Trained in one craft.
    choice: {of: craft}
    repeatable: true
    automation: reminder

  - id: wrm.talent.dual_wielding
    kind: talent
    name: Dual Wielding
    text: Attacks with the off hand take no penalty.
    aliases: [Dual-wield]
    effects:
      - {do: set, target: off_hand, amount: 0}

  - id: wrm.talent.familiar
    kind: talent
    name: Familiar
    text: A small pet that knows simple tricks.
    automation: reminder

  - id: wrm.talent.henchman
    kind: talent
    name: Henchman
    text: A follower who carries gear and runs errands.
    automation: reminder

  - id: wrm.talent.hunter
    kind: talent
    name: Hunter
    text: Given time, finds food for four in the wild.
    effects:
      - {do: add, target: forage, amount: 4}

  - id: wrm.talent.leadership
    kind: talent
    name: Leadership
    text: Able to command troops.
    automation: reminder

  - id: wrm.talent.lucky_devil
    kind: talent
    name: Lucky Devil
    text: Once in a scene or combat, any one roll is made again.
    once_per_combat: true
    effects:
      - {do: allow, target: reroll}
    assumed:
      - The second result stands, even if it is worse.

  - id: wrm.talent.massive_attack
    kind: talent
    name: Massive Attack
    text: Once in a combat, add Warrior to the damage of a melee attack.
    once_per_combat: true
    effects:
      - {do: add, target: damage, amount: warrior, when: [melee]}

  - id: wrm.talent.precise_shot
    kind: talent
    name: Precise Shot
    text: Once in a combat, add Rogue to the damage of a ranged attack.
    once_per_combat: true
    effects:
      - {do: add, target: damage, amount: rogue, when: [ranged]}

  - id: wrm.talent.sailor
    kind: talent
    name: Sailor
    text: Able to steer boats and ships. The GM gives no penalty for fighting aboard.
    automation: reminder

  - id: wrm.talent.sixth_sense
    kind: talent
    name: Sixth Sense
    text: Before being surprised, roll 1d6 to sense the danger.
    effects:
      - {do: roll, target: surprise, dice: 1d6}

  - id: wrm.talent.tough_as_nails
    kind: talent
    name: Tough as Nails
    text: Every attack does 2 less damage.
    effects:
      - {do: add, target: damage_taken, amount: -2, when: [attack]}
    assumed:
      - It covers weapon, natural and spell attacks, and not hazards or HP paid for magic.

  - id: wrm.talent.spellcaster
    kind: talent
    name: Spellcaster
    text: Under the low_magic option, opens the first circle.
    effects:
      - {do: allow, target: cast, when: ["circle:1"]}

  - id: wrm.talent.advanced_spellcaster
    kind: talent
    name: Advanced Spellcaster
    text: Under the low_magic option, opens the higher circles.
    requires: [spellcaster]
    advanced: true
    effects:
      - {do: allow, target: cast, unless: ["circle:1"]}

  - id: wrm.talent.flight
    kind: talent
    name: Flight
    text: Defense is 3 higher in the air.
    needs_approval: true
    automation: assisted
    effects:
      - {do: add, target: defense, amount: 3, when: [target_flying]}
    assumed:
      - It is a creature's trait, written as a talent under a name of ours.

  - id: wrm.talent.fleshless
    kind: talent
    name: Fleshless
    text: Takes half damage from weapons other than blunt ones and axes.
    needs_approval: true
    effects:
      - {do: divide, target: resistance, amount: 2, when: [weapon], unless: ["skill:blunt", "skill:axes"]}
    assumed:
      - It is a creature's trait, written as a talent under a name of ours.
      - The half is rounded down. Bare hands count as a weapon, and natural attacks do not.

  - id: wrm.talent.infectious
    kind: talent
    name: Infectious
    text: Those that it kills rise as zombies in 1d6 minutes.
    needs_approval: true
    depends: [wrm.condition.rising]
    effects:
      - {do: roll, target: rising, dice: 1d6}
    assumed:
      - It is a creature's trait, written as a talent under a name of ours.

  - id: wrm.talent.built_for_war
    kind: talent
    name: Built for War
    text: Skilled with any weapon that it carries.
    needs_approval: true
    effects:
      - {do: allow, target: skill, when: [weapon]}
    assumed:
      - It is a creature's trait, written as a talent under a name of ours.
