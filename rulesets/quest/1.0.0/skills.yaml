rules:
  - id: quest.skill.berserk
    kind: skill
    name: Berserk
    text: >-
      Each combat turn opens with a d6 plus the kills so far. A 6 (5 from Hero up) sends the warrior berserk. A 1 wounds
      every adjacent model by the battle level, and costs the turn.
    assumed:
      - The 1 is a natural 1, only the warrior's own kills count, and friends are wounded too.
      - The turn's first attack rolls it, unless it has been used already. Going berserk forfeits a shot.
    cost: 4
    limit: {per: turn}
    tables:
      - &berserk
        trigger: attacking
        when: [["title:hero", "title:lord"]]
        unless: ["condition:berserking"]
        deed: true
        targets: any
        dice: 1d6
        plus: [kills]
        difficulty: 5
        rows:
          - natural: 1
            result: misfire
            text: The warrior lashes out at everyone adjacent
            then: [{to: targets, lose: wounds, plus: battle_level}, {impose: turn_lost}]
          - {result: berserk, text: The warrior goes berserk, success: true, then: [{impose: berserking}]}
          - {result: calm, text: Nothing happens}
      - {<<: *berserk, when: [], difficulty: 6}
  - id: quest.skill.dodge
    kind: skill
    name: Dodge
    text: A 6 avoids a melee or missile hit, unless the warrior is webbed or netted.
    cost: 3
    minimums: [{of: [initiative], at_least: 5}]
    effects: [{do: set, target: dodge, amount: 6}]
  - id: quest.skill.adept_warrior
    kind: skill
    name: Adept Warrior
    text: If the turn's first attack hits, there is one more, besides any deathblows.
    assumed: ["Once a turn, and only in melee."]
    cost: 5
    minimums: [{of: [initiative], at_least: 5}]
    limit: {per: turn}
    effects: [{do: add, target: follow_up, amount: 1, when: [melee]}]
  - id: quest.skill.trader
    kind: skill
    name: Trader
    text: Stock rolls are at +2. Once a day, a d6 plus the better of Willpower and Intelligence wins up to 25% off.
    assumed: ["The discount is on one purchase, and rounds down. A total under 4 wins none."]
    cost: 5
    minimums: [{of: [intelligence, willpower], at_least: 7, summed: true}]
    limit: {per: day}
    effects: [{do: add, target: stock, amount: 2}]
    tables:
      - trigger: haggling
        dice: 1d6
        plus: [willpower, intelligence]
        rows:
          - {at_least: 11, result: discount, text: 25% off, value: 25, success: true}
          - {at_least: 10, result: discount, text: 20% off, value: 20, success: true}
          - {at_least: 9, result: discount, text: 15% off, value: 15, success: true}
          - {at_least: 7, result: discount, text: 10% off, value: 10, success: true}
          - {at_least: 4, result: discount, text: 5% off, value: 5, success: true}
          - {result: full_price, text: No discount, value: 0}
  - id: quest.skill.killing_blow
    kind: skill
    name: Killing Blow
    text: A natural 6 to hit adds a damage die.
    assumed: [Melee only. It stacks with whatever else a natural 6 brings.]
    cost: 5
    minimums: [{of: [weapon_skill], at_least: 4}]
    effects: [{do: add_dice, target: damage, amount: 1, when: [melee, natural_6]}]
  - id: quest.skill.mighty_blow
    kind: skill
    name: Mighty Blow
    text: Once a turn, attacks from the profile or from skills are given up beforehand for a damage die each on one blow.
    assumed: [Attacks from feats cannot be traded. One attack must remain.]
    cost: 5
    minimums: [{of: [strength], at_least: 4}]
    limit: {per: turn}
    strike: {when: [melee], trades: true}
  - id: quest.skill.reaction_strike
    kind: skill
    name: Reaction Strike
    automation: assisted
    text: One free attack as monsters are placed, untouched by psychology and with no deathblow.
    assumed: ["It is a melee blow, once a turn, and comes before an ambush."]
    cost: 4
    minimums: [{of: [initiative], at_least: 4}]
    limit: {per: turn}
    strike: {when: [melee], single: true, instinctive: true}
    effects: [{do: forbid, target: deathblow, when: ["declared:reaction_strike"]}]
  - id: quest.skill.shield_wall
    kind: skill
    name: Shield Wall
    text: Once an adventure, a shield stops one blow outright.
    assumed: [It is declared after the damage is rolled.]
    cost: 3
    gear: shield
    limit: {per: adventure}
    effects: [{do: allow, target: shield_wall, when: [shield, [melee, missile]]}]
  - id: quest.skill.hunters_eye
    kind: skill
    name: Hunter's Eye
    text: Any bow shoots as often as the warrior has Attacks. Crossbows and guns do not.
    cost: 4
    minimums: [{of: [strength], at_least: 4}]
    gear: bow
    effects: [{do: allow, target: rapid_shots, when: ["quality:bow"]}]
  - id: quest.skill.endure
    kind: skill
    name: Endure
    text: Once an adventure, a blow that would kill does nothing.
    assumed: [That is any damage that would leave 0 Wounds.]
    cost: 4
    minimums: [{of: [toughness], at_least: 4}]
    limit: {per: adventure}
    effects: [{do: allow, target: endure}]
  - id: quest.skill.deathsong
    kind: skill
    name: Deathsong
    text: A felled dwarf stays on 1 Wound and sings until healed. Each later hit is ignored on a 5+, or else fells them.
    assumed: ["Once it has failed, the song does not start again until the dwarf is healed."]
    cost: 6
    races: [dwarf]
    minimums: [{of: [willpower], at_least: 5}]
    effects: [{do: set, target: deathsong, amount: 5}]
  - id: quest.skill.tunnel_fighter
    kind: skill
    name: Tunnel Fighter
    automation: assisted
    text: Weapon Skill is 1 higher in tight spaces.
    assumed: [In defence too.]
    cost: 5
    effects: [{do: add, target: weapon_skill, amount: 1, when: [tunnel]}]
  - id: quest.skill.parry
    kind: skill
    name: Parry
    text: A 6 turns a melee hit aside.
    assumed: [It needs a weapon that can parry.]
    cost: 3
    minimums: [{of: [weapon_skill], at_least: 5}]
    gear: parrying
    effects: [{do: set, target: parry, amount: 6, when: [melee, can_parry]}]
  - id: quest.skill.hypnosis
    kind: skill
    name: Hypnosis
    text: With no monsters on the board section, a whole turn in a trance heals the warrior 1d6 Wounds.
    cost: 5
    minimums: [{of: [willpower], at_least: 3}]
    tables:
      - unless: [monsters_nearby]
        deed: true
        rows:
          - result: healed
            text: The trance heals
            success: true
            then: [{gain: wounds, amount: 1d6}, {impose: turn_lost}]
  - id: quest.skill.leap
    kind: skill
    name: Leap
    automation: assisted
    text: Once a turn, the warrior jumps over one square and whatever is in it, at the usual cost in movement.
    cost: 3
    minimums: [{of: [initiative], at_least: 6}]
    limit: {per: turn}
    tables:
      - deed: true
        rows: [{result: leaps, text: The warrior clears one square, success: true}]
  - id: quest.skill.power_shot
    kind: skill
    name: Power Shot
    text: Once a turn, a bow's shots are given up for a damage die each on a single shot.
    assumed: [Only shots that could really be made are traded.]
    cost: 5
    gear: bow
    limit: {per: turn}
    strike: {when: [missile, "quality:bow"], trades: true}
  - id: quest.skill.dual_weapon_fighting
    kind: skill
    name: Dual-Weapon Fighting
    aliases: [Dual Weapon, Duel Weapon Fighting]
    text: A second one-handed weapon adds 1 attack, 2 for a Hero or 3 for a Lord. Ambidextrous lifts the penalty.
    cost: 4
    minimums: [{of: [weapon_skill], at_least: 4}]
    gear: one_handed
    effects:
      - {do: add, target: second_weapon, amount: 1, unless: ["title:hero", "title:lord"]}
      - {do: add, target: second_weapon, amount: 2, when: ["title:hero"]}
      - {do: add, target: second_weapon, amount: 3, when: ["title:lord"]}
      - {do: allow, target: even_hands, when: ["has:ambidextrous"]}
  - id: quest.skill.brute_strength
    kind: skill
    name: Brute Strength
    text: As the turn starts, a d6 plus Strength above a monster's Strength shoves it back a square. It costs no action.
    cost: 4
    minimums: [{of: [strength], at_least: 4}]
    limit: {per: turn}
    tables:
      - deed: true
        targets: one
        dice: 1d6
        plus: [strength]
        beat: strength
        rows:
          - {result: pushed, text: The monster is pushed into a free square behind it, success: true}
          - {result: unmoved, text: The monster does not budge}
  - id: quest.skill.dirty_blow
    kind: skill
    name: Dirty Blow
    text: A natural 6 to hit gets past 2 points of armor, Ignore Blow and Ignore Pain.
    assumed: [Melee only. It stacks with whatever else a natural 6 brings.]
    cost: 5
    minimums: [{of: [initiative, weapon_skill], at_least: 4}]
    effects:
      - {do: add, target: foe_armor, amount: -2, when: [melee, natural_6]}
      - {do: forbid, target: foe_ignore_blow, when: [melee, natural_6]}
      - {do: set, target: foe_ignore_pain, amount: 0, when: [melee, natural_6]}
  - id: quest.skill.fearless
    kind: skill
    name: Fearless
    text: Fear is ignored and Terror counts as Fear. Greater Daemons are as dreadful as ever.
    assumed: ["Terror is still tested for, at its own value. Fear that comes from a flaw still applies."]
    cost: 6
    minimums: [{of: [willpower], at_least: 4}]
    effects:
      - {do: forbid, target: psychology, when: ["dread:fear"]}
      - {do: allow, target: milder_dread, when: ["dread:terror"]}
  - id: quest.skill.heightened_senses
    kind: skill
    name: Heightened Senses
    text: A 6 cancels an ambush.
    cost: 4
    minimums: [{of: [initiative], at_least: 5}]
    effects: [{do: set, target: foil_ambush, amount: 6}]
  - id: quest.skill.grapple
    kind: skill
    name: Grapple
    text: In place of all attacks, one unarmed hit does 1d6 times the battle level. Armour and Dodge are no help.
    assumed: ["Toughness and Ignore Pain are taken off. There is no Strength, no bonus die and no deathblow."]
    cost: 5
    minimums: [{of: [strength], at_least: 4}]
    limit: {per: turn}
    strike: {single: true, unarmed: true, damage: per_level}
    effects:
      - {do: set, target: foe_armor, amount: 0, when: ["declared:grapple"]}
      - {do: forbid, target: foe_dodge, when: ["declared:grapple"]}
      - {do: forbid, target: deathblow, when: ["declared:grapple"]}
  - id: quest.skill.quickload
    kind: skill
    name: Quickload
    text: An empty gun is loaded in time to fire on a 6, 5+, 4+ or 3+. Otherwise loading takes the turn, as usual.
    assumed: ["The four scores are for Novice, Champion, Hero and Lord."]
    cost: 5
    minimums: [{of: [initiative], at_least: 5}]
    gear: blackpowder
    tables:
      - &quickload
        when: ["condition:unloaded", "title:lord"]
        deed: true
        dice: 1d6
        difficulty: 3
        rows:
          - {result: fires, text: The gun is loaded in time to fire, success: true, then: [{lift: unloaded}]}
          - {result: loads, text: Loading takes the whole turn, then: [{lift: unloaded}, {impose: turn_lost}]}
      - {<<: *quickload, when: ["condition:unloaded", "title:hero"], difficulty: 4}
      - {<<: *quickload, when: ["condition:unloaded", "title:champion"], difficulty: 5}
      - {<<: *quickload, when: ["condition:unloaded"], difficulty: 6}
  - id: quest.skill.cut_throat
    kind: skill
    name: Cut Throat
    aliases: [Cut Thoat]
    automation: assisted
    text: >-
      In place of all attacks, one blow with a one-handed blade, at -1 Weapon Skill unless it is a dagger. If it hits, a
      d6 plus the weapon's Strength above Toughness kills. Only living humanoids up to an orc's size; no deathblow.
    assumed:
      - The weapon's Strength is that of its blow, and armor does not count.
      - Declaring it states that the target is a small enough humanoid. Trolls, giants and great monsters never are.
    cost: 5
    classes: [rogue]
    gear: bladed
    limit: {per: turn}
    strike:
      when: [melee, "quality:bladed", "quality:one_handed"]
      unless:
        - foe_category:undead
        - foe_category:daemons
        - foe_category:trolls
        - foe_category:giants
        - foe_category:great_monsters
      single: true
      damage: slay
    effects:
      - {do: add, target: weapon_skill, amount: -1, when: ["declared:cut_throat"], unless: ["quality:dagger"]}
      - {do: forbid, target: deathblow, when: ["declared:cut_throat"]}
  - id: quest.skill.backstab
    kind: skill
    name: Backstab
    automation: assisted
    text: A hit on an enemy that is not fighting the warrior skips Toughness, armor, Dodge and Parry. It then turns.
    assumed: [Declaring it states that the enemy is open to it. It covers one blow. Ignore Blow and Pain still apply.]
    cost: 5
    classes: [rogue]
    strike: {when: [melee], leaves: facing}
    effects:
      - {do: set, target: foe_toughness, amount: 0, when: ["declared:backstab"]}
      - {do: set, target: foe_armor, amount: 0, when: ["declared:backstab"]}
      - {do: forbid, target: foe_dodge, when: ["declared:backstab"]}
      - {do: forbid, target: foe_parry, when: ["declared:backstab"]}
  - id: quest.skill.feign_death
    kind: skill
    name: Feign Death
    text: The warrior plays dead, able only to drink potions. Monsters prefer other targets, but hit without a roll.
    cost: 3
    tables:
      - deed: true
        rows: [{result: feigning, text: The warrior plays dead, success: true, then: [{impose: feigning_death}]}]
  - id: quest.skill.treasure_reallocation
    kind: skill
    name: Treasure Reallocation
    text: A Willpower test of 7 makes a companion trade treasure this warrior can use for an item this warrior cannot.
    cost: 3
    tables:
      - test: willpower
        difficulty: 7
        rows:
          - {result: swapped, text: The swap is forced, success: true}
          - {result: refused, text: The companion keeps the treasure}
  - id: quest.skill.ignore_blow
    kind: skill
    name: Ignore Blow
    text: A 6 cancels a hit or other damage. There are as many tries a turn as the profile has Attacks.
    cost: 6
    minimums: [{of: [toughness], at_least: 4}, {of: [willpower], at_least: 4}]
    limit: {times: attacks, per: turn}
    effects: [{do: set, target: ignore_blow, amount: 6}]
  - id: quest.skill.retort
    kind: skill
    name: Retort
    text: Once a turn, a 6 leaves one monster that the warrior pins too insulted to take its turn.
    assumed: [Any adjacent monster will do.]
    cost: 6
    minimums: [{of: [intelligence], at_least: 5}]
    limit: {per: turn}
    tables:
      - unless: [foe_warrior]
        deed: true
        targets: one
        dice: 1d6
        difficulty: 6
        rows:
          - result: dumbfounded
            text: The monster loses its turn
            success: true
            then: [{to: targets, impose: turn_lost}]
          - {result: ignored, text: The monster takes no notice}
  - id: quest.skill.emergency_healing
    kind: skill
    name: Emergency Healing
    text: >-
      With no monsters on the board, a turn's work and a d6 plus Toughness of 7 heal 1d6 plus the battle level. Failure
      knocks the patient out for 1d6 turns.
    assumed:
      - The Toughness is the patient's, and the battle level the healer's.
      - On oneself the bare die must be over 5. See the option self_healing.
    cost: 5
    classes: [ranger]
    tables:
      - &surgery
        when: [on_self, "self_healing:die_over_5"]
        unless: [monsters_nearby, monsters_on_board, foe_monster]
        deed: true
        targets: one_or_self
        dice: 1d6
        difficulty: 6
        rows:
          - result: healed
            text: The treatment works
            success: true
            then: [{to: targets, gain: wounds, amount: 1d6, plus: battle_level}, {impose: turn_lost}]
          - result: knocked_out
            text: The patient passes out
            then: [{to: targets, impose: unconscious, amount: 1d6}, {impose: turn_lost}]
      - {<<: *surgery, when: [on_self, "self_healing:toughness_5"], dice: 1d6+5, difficulty: 7}
      - {<<: *surgery, when: [on_self, "self_healing:total_over_5"], plus_target: toughness}
      - <<: *surgery
        when: [on_self, "self_healing:needs_toughness_6"]
        minimums: [{of: [toughness], at_least: 6}]
        plus_target: toughness
        difficulty: 7
      - {<<: *surgery, when: [], plus_target: toughness, difficulty: 7}
  - id: quest.skill.herblore
    kind: skill
    name: Herblore
    text: Once a turn, a d6 for herbs. A 1 costs 1d6 Wounds, 4-5 heals 1d6, and 6 heals 2d6.
    assumed: ["Every result falls on the patient. It uses no supplies, and works in combat."]
    cost: 5
    minimums: [{of: [intelligence], at_least: 4}]
    limit: {per: turn}
    tables:
      - deed: true
        targets: one_or_self
        dice: 1d6
        rows:
          - at_least: 6
            result: potent
            text: The herbs work wonders
            success: true
            then: [{to: targets, gain: wounds, amount: 2d6}]
          - at_least: 4
            result: healed
            text: The herbs help
            success: true
            then: [{to: targets, gain: wounds, amount: 1d6}]
          - {at_least: 2, result: no_effect, text: The herbs do nothing}
          - {result: bad_reaction, text: The herbs do harm, then: [{to: targets, lose: wounds, amount: 1d6}]}
  - id: quest.skill.treasure_hunter
    kind: skill
    name: Treasure Hunter
    text: For each item of treasure that anyone is awarded, a 6 draws one more Dungeon Room treasure card.
    assumed: [The extra card earns no further roll.]
    cost: 5
    minimums: [{of: [intelligence, initiative], at_least: 4}]
    tables:
      - dice: 1d6
        difficulty: 6
        rows:
          - {result: extra_treasure, text: One more Dungeon Room treasure card is won, success: true}
          - {result: nothing, text: Nothing more turns up}
