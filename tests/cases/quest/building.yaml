define:
  - &stats {weapon_skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 1, willpower: 4, intelligence: 4, wounds: 10}
  - &fighter {race: human, class: fighter, stats: *stats}
  - &academic {race: human, class: academic, stats: *stats}
  - &rogue {race: human, class: rogue, stats: *stats}
  - &ranger {race: human, class: ranger, stats: *stats}
  - &first_build
    <<: *fighter
    points: 5
    feats: [Ambidextrous, Lucky]
    flaws: [Half-wit, "Armour Restriction:2"]
    skills: [Dual-Weapon Fighting]
  - &second_build {<<: *academic, race: elf, points: 10, feats: [arcane_sight], flaws: ["armour_restriction:1"], career: high_mage}
  - &wizard {<<: *academic, points: 6, career: "colour_wizard:fire", feats: [arcane_sight], flaws: [no_armour, greedy, curious]}
cases:
  - name: "Example 1: the supplement's human fighter"
    action: validate
    request: {sheet: *first_build}
    outcome:
      legal: true
      points_left: 0
      picks_left: 0
      armor_cap: 2
      warnings: []
      ledger: [{points: -3}, {points: -4}, {points: 4}, {pick: "armour_restriction:2", points: 2}, {points: -4}]
      bans: [{rule: quest.flaw.armour_restriction, weapons: [], armor: [heavy, plate]}]
    cites: [quest.race.human, quest.class.fighter, quest.points]
    then:
      - action: validate
        request: {sheet: {<<: *first_build, stats: {weapon_skill: 3}}}
        outcome: {legal: false, points_left: 0, violations: [{rule: quest.skill.dual_weapon_fighting}]}
  - name: "Example 2: the supplement's elf academic"
    action: validate
    request: {sheet: *second_build}
    outcome:
      legal: true
      points_left: 0
      casting: high
      shelves: [{prepare: null, books: [{book: high_magic}, {book: common_magic}, {book: minor_magic}]}, {prepare: 2}]
    then:
      - action: validate
        request: {sheet: {<<: *second_build, flaws: ["armour_restriction:2"]}}
        outcome: {legal: false, points_left: -1, violations: [{rule: quest.points}]}
  - name: "Example 3: five picks are too many"
    action: validate
    request: {sheet: {<<: *fighter, points: 4, feats: [lucky, learned, athletic], flaws: [slow, curious]}}
    outcome: {legal: false, points_left: 2, picks_left: -1, violations: [{rule: quest.picks}]}
  - name: "Example 4: a rogue may be a coward, and a ranger may not"
    action: validate
    request: {sheet: {<<: *rogue, race: halfling, points: 0, flaws: [coward]}}
    outcome: {legal: true, points_left: 2}
    then:
      - action: validate
        request: {sheet: {<<: *ranger, points: 0, flaws: [coward]}}
        outcome: {legal: false, violations: [{rule: quest.flaw.coward}]}
  - name: "Example 5: a colour wizard has two picks besides the required ones"
    action: validate
    request: {sheet: *wizard}
    outcome:
      legal: true
      points_left: 0
      picks_left: 0
      shelves:
        - {books: [{book: lore_of_fire}], prepare: 3}
        - {books: [{book: common_magic}], prepare: 2}
        - {books: [{book: minor_magic}], prepare: null}
        - {books: [{book: bright_magic}], advanced: true}
  - name: "Example 6: a slayer's grants ignore class, and cannot be chosen again"
    action: validate
    request: {sheet: {<<: *fighter, race: dwarf, points: 8, career: slayer}}
    outcome:
      legal: true
      points_left: 0
      grants: [{pick: courageous}, {pick: hardcore_drinker}, {pick: no_armour, points: 0}, {pick: no_ballistic_weapons}, {pick: deathwish}]
    then:
      - action: validate
        request: {sheet: {<<: *fighter, race: dwarf, points: 8, career: slayer, flaws: [deathwish]}}
        outcome: {legal: false, violations: [{rule: quest.flaw.deathwish, detail: Deathwish already comes with the career.}]}
  - name: "Example 7: a bard needs a singing voice"
    action: validate
    request: {sheet: {<<: *rogue, points: 9, career: bard, feats: [good_singing_voice]}}
    outcome: {legal: true, points_left: 0, shelves: [{books: [{book: spell_songs}], prepare: 2}], extras: [An instrument]}
    then:
      - action: validate
        request: {sheet: {<<: *rogue, points: 9, career: bard}}
        outcome: {legal: false, points_left: 2, violations: [{rule: quest.career.bard}]}

  - name: "Option career_picks: two in all"
    action: validate
    house: {options: {career_picks: two_in_all}}
    request: {sheet: *wizard}
    outcome: {picks_left: -2, violations: [{rule: quest.picks}]}
  - name: "Option career_picks: four, then two"
    action: validate
    house: {options: {career_picks: four_then_two}}
    request: {sheet: {<<: *wizard, flaws: [no_armour, greedy, curious, slow, fussy]}}
    outcome: {legal: true, picks_left: 0}
  - name: A career that requires nothing leaves two picks
    action: validate
    request: {sheet: {<<: *fighter, points: 6, career: knight, flaws: [greedy, curious, slow]}}
    outcome: {picks_left: -1, violations: [{rule: quest.picks}]}
  - name: Every violation is reported at once
    action: validate
    request:
      sheet: {race: dwarf, class: fighter, career: colour_wizard, feats: [expert, natural_leader], flaws: [slow], skills: [parry, parry]}
    outcome:
      points_left: -20
      violations:
        - {rule: quest.points}
        - {rule: quest.picks}
        - {rule: quest.feat.expert, detail: "Expert needs a choice, written 'expert:<category>'."}
        - {rule: quest.skill.parry, detail: "Parry needs Weapon Skill of 5, and the sheet has none."}
        - {detail: "Colour Wizard needs a choice, written 'colour_wizard:<lore>'."}
        - {detail: Colour Wizard is open only to the class Academic or Ranger.}
        - {detail: Colour Wizard is closed to the race Dwarf.}
        - {detail: "Colour Wizard needs Intelligence of 4, and the sheet has none."}
        - {detail: Colour Wizard needs Arcane Sight.}
        - {detail: Colour Wizard needs No Armour.}
        - {detail: Parry is taken twice.}
        - {detail: Natural Leader cannot go with Slow.}
  - name: A build needs a race, a class and a level in range
    action: validate
    request: {sheet: {battle_level: 11, abilities: [fly]}}
    outcome: {violations: [{rule: quest.profile}, {rule: quest.profile}, {rule: quest.profile}, {rule: quest.battle_levels}]}
  - name: An unknown name gets the nearest match
    action: validate
    request: {sheet: {flaws: [cowerd]}}
    error: {code: unknown_name, pointer: /sheet/flaws/0, says: "Did you mean 'coward'"}
  - name: Minimums are read after Strong Willed and before a greatsword
    action: validate
    request:
      sheet: {<<: *fighter, race: dwarf, points: 14, feats: [strong_willed], skills: [deathsong, reaction_strike], weapon: greatsword}
    outcome: {legal: true, stats: {willpower: 6, initiative: 3}}
  - name: Weak Willed stops at 1, and Diseased costs a Wound
    action: validate
    request: {sheet: {<<: *fighter, race: ogre, flaws: [weak_willed, diseased], stats: {willpower: 2, wounds: 10}}}
    outcome: {legal: true, points_left: 7, stats: {willpower: 1, wounds: 9}}
  - name: Trader sums two statistics, Dirty Blow takes either, Ignore Blow needs both
    action: validate
    request:
      sheet:
        <<: *fighter
        points: 16
        skills: [trader, dirty_blow, ignore_blow]
        stats: {intelligence: 4, willpower: 3, initiative: 1, weapon_skill: 4, toughness: 5}
    outcome: {violations: [{rule: quest.skill.ignore_blow}]}
  - name: A wardancer's armor restriction is waived
    action: validate
    request: {sheet: {<<: *fighter, race: elf, points: 8, career: wardancer, flaws: ["armour_restriction:1"]}}
    outcome: {legal: true, points_left: 0, picks_left: 2, armor_cap: 0, warnings: [{rule: quest.flaw.armour_restriction}]}
  - name: A priest of Sigmar has only a warhammer, and 1 armor
    action: validate
    request: {sheet: {<<: *academic, points: 11, career: priest_of_sigmar, weapon: sword, armor: [leather, shield]}}
    outcome:
      violations: [{rule: quest.flaw.unique_weapon}, {rule: quest.flaw.armour_restriction}]
      stats: {armor: 1}
      shelves: [{books: [{book: deus_sigmar}]}]
  - name: A priestess of Shallya may hold a staff or a mace
    action: validate
    request: {sheet: {<<: *academic, points: 11, career: priestess_of_shallya, weapon: mace}}
    outcome: {legal: true, shelves: [{books: [{book: shallyan_holy_book}]}]}
    then:
      - action: validate
        request: {sheet: {<<: *academic, points: 11, career: priestess_of_shallya, weapon: warhammer, armor: [furs]}}
        outcome: {violations: [{rule: quest.flaw.unique_weapon}, {rule: quest.flaw.no_armour}]}
  - name: A hedge wizard prepares two, one and one
    action: validate
    request:
      sheet:
        <<: *ranger
        points: 11
        career: hedge_wizard
        feats: [arcane_sight]
        spells: [{name: Spark, book: minor_magic}, {name: Glow, book: minor_magic}, {name: Blast, book: lore_of_fire}]
    outcome:
      violations: [{rule: quest.book.lore_of_fire}, {rule: quest.books}]
      shelves: [{prepare: 2, prepared: 0}, {prepare: 1}, {prepare: 1, prepared: 2}]
  - name: A spell from an advanced book draws a warning
    action: validate
    request: {sheet: {<<: *wizard, spells: [{name: Inferno, book: bright_magic}]}}
    outcome: {legal: true, warnings: [{rule: quest.books}]}
  - name: Each college has its own advanced book
    action: validate
    request: {sheet: {<<: *wizard, career: "colour_wizard:metal"}}
    outcome: {shelves: [{books: [{book: lore_of_metal}]}, {prepare: 2}, {prepare: null}, {books: [{book: gold_magic}]}]}
    then:
      - action: validate
        request: {sheet: {<<: *wizard, career: "colour_wizard:beasts"}}
        outcome: {shelves: [{books: [{book: lore_of_beasts}]}, {prepare: 2}, {prepare: null}, {books: [{book: amber_magic}]}]}
      - action: validate
        request: {sheet: {<<: *wizard, career: "colour_wizard:light"}}
        outcome: {shelves: [{books: [{book: lore_of_light}]}, {prepare: 2}, {prepare: null}, {books: [{book: light_magic}]}]}
      - action: validate
        request: {sheet: {<<: *wizard, career: "colour_wizard:heavens"}}
        outcome: {shelves: [{books: [{book: lore_of_heavens}]}, {prepare: 2}, {prepare: null}, {books: [{book: celestial_magic}]}]}
      - action: validate
        request: {sheet: {<<: *wizard, career: "colour_wizard:shadow"}}
        outcome: {shelves: [{books: [{book: lore_of_shadow}]}, {prepare: 2}, {prepare: null}, {books: [{book: grey_magic}]}]}
      - action: validate
        request: {sheet: {<<: *wizard, career: "colour_wizard:life"}}
        outcome: {shelves: [{books: [{book: lore_of_life}]}, {prepare: 2}, {prepare: null}, {books: [{book: jade_magic}]}]}
      - action: validate
        request: {sheet: {<<: *wizard, career: "colour_wizard:death"}}
        outcome: {shelves: [{books: [{book: lore_of_death}]}, {prepare: 2}, {prepare: null}, {books: [{book: amethyst_magic}]}]}
  - name: Disbelief bars a bard, and a phobia of magic does not
    action: validate
    request: {sheet: {<<: *rogue, points: 13, career: bard, feats: [good_singing_voice, disbelief_in_magic]}}
    outcome: {violations: [{rule: quest.feat.disbelief_in_magic}]}
    then:
      - action: validate
        request: {sheet: {<<: *rogue, points: 6, career: bard, feats: [good_singing_voice], flaws: [phobia_magic]}}
        outcome: {legal: true}
  - name: Only some entries repeat, and only with another choice
    action: validate
    request: {sheet: {<<: *fighter, points: 6, feats: ["expert:undead", "expert:skaven"]}}
    outcome: {legal: true, points_left: 0}
    then:
      - action: validate
        request: {sheet: {<<: *fighter, points: 6, feats: ["expert:undead", "expert:undead"], flaws: ["armour_restriction:1", "armour_restriction:2"]}}
        outcome: {violations: [{rule: quest.feat.expert}, {rule: quest.flaw.armour_restriction}]}
  - name: Opposites and useless skills are legal, with warnings
    action: validate
    request: {sheet: {<<: *fighter, points: 9, feats: [lucky], flaws: [unlucky, no_bladed_weapons], skills: [power_shot]}}
    outcome: {legal: true, warnings: [{rule: quest.feat.lucky}, {rule: quest.skill.power_shot}]}
  - name: Racial Restrictions is for elves and dwarfs, and bans other peoples' goods
    action: validate
    request: {sheet: {<<: *fighter, race: elf, flaws: [racial_restrictions], weapon: pistol}}
    outcome:
      violations: [{rule: quest.flaw.racial_restrictions}]
      warnings: [{rule: quest.equipment}]
      bans: [{weapons: [pistol, musket]}]
    then:
      - action: validate
        request: {sheet: {<<: *fighter, flaws: [racial_restrictions]}}
        outcome: {violations: [{detail: Racial Restrictions is open only to the race Elf or Dwarf.}]}
  - name: Nobody fears their own race
    action: validate
    request: {sheet: {<<: *fighter, race: elf, flaws: ["phobia_elf_dwarf:elf"]}}
    outcome: {violations: [{rule: quest.flaw.phobia_elf_dwarf}]}
  - name: Phobias and bigotry limit the party
    action: validate
    request: {sheet: {<<: *fighter, flaws: ["phobia_elf_dwarf:elf", phobia_ogre], stats: {willpower: 5}}, companions: [elf, ogre]}
    outcome: {violations: [{rule: quest.flaw.phobia_ogre}]}
    then:
      - action: validate
        request: {sheet: {<<: *fighter, flaws: [bigot]}, companions: [human, dwarf]}
        outcome: {violations: [{detail: Bigot rules out a party with the race Dwarf.}]}
  - name: Poverty caps gold by level
    action: validate
    request: {sheet: {<<: *fighter, flaws: [poverty], gold: 4501}}
    outcome: {gold_cap: 4500, violations: [{rule: quest.flaw.poverty}]}
  - name: One piece a slot, one hand a weapon
    action: validate
    request: {sheet: {<<: *fighter, weapon: battleaxe, off_hand_weapon: dagger, armor: [leather, plate, shield], stats: {move: 4}}}
    outcome:
      violations: [{rule: quest.equipment}, {rule: quest.two_weapons}]
      warnings: [{rule: quest.equipment}]
      stats: {armor: 4, move: 3}
  - name: Heavy armor does not slow a dwarf
    action: validate
    request: {sheet: {<<: *fighter, race: dwarf, armor: [heavy], stats: {move: 4}}}
    outcome: {stats: {armor: 3, move: 4}}
  - name: A house ruleset supplies a race's profile and points
    action: validate
    house: {rules: [{op: change, id: quest.race.elf, points: 7, stats: {initiative: 6, wounds: 9}}]}
    request: {sheet: {race: elf, class: ranger, skills: [leap], stats: {wounds: 11}}}
    outcome: {legal: true, points_left: 4, stats: {initiative: 6, wounds: 11}}

  - name: A recruit rerolls a 1 for Wounds, once
    action: recruit
    request: {profile: barbarian}
    faces: [1, 1]
    outcome: {wounds: 10, sheet: {name: Barbarian, wounds: 10, gold: 200, stats: {strength: 4}}}
    exact: true
    then:
      - {action: recruit, request: {profile: wizard, name: Ilse}, faces: [6], outcome: {wounds: 12, sheet: {name: Ilse}}}
  - name: The fifth level brings a title and a damage die
    action: advance
    request: {actor: {<<: *fighter, battle_level: 4, wounds: 7, stats: {<<: *stats, ballistic_skill: 5}}, gains: {weapon_skill: 1, wounds: 3, ballistic_skill: 1}, skills: [parry]}
    outcome: {battle_level: 5, title: hero, stats: {damage_dice: 2, weapon_skill: 5, wounds: 13, ballistic_skill: 4}}
    sheets: {actor: {wounds: 10, skills: [parry]}}
    then:
      - {action: validate, request: {sheet: $actor}, outcome: {legal: true, points_left: 0}}
      - {action: advance, request: {actor: $actor, skills: [leap]}, error: {code: rule_refused, rule: quest.skill.leap}}
      - {action: advance, request: {actor: {battle_level: 10}}, error: {code: rule_refused, rule: quest.battle_levels}}
