rules:
  - id: quest.career.colour_wizard
    kind: career
    name: Colour Wizard
    aliases: [Color Wizard]
    text: A wizard of one lore, who prepares three of its spells and two common ones, and knows all minor magic.
    assumed: ["No Armour means the flaw, which yields its points as usual."]
    cost: 12
    choice: {of: lore, among: [fire, metal, beasts, light, heavens, shadow, life, death]}
    classes: [academic, ranger]
    not_races: [dwarf]
    minimums: [{of: [intelligence], at_least: 4}]
    requires: [[arcane_sight], [no_armour]]
    casting: colour
    books:
      - books: &lores
          [lore_of_fire, lore_of_metal, lore_of_beasts, lore_of_light, lore_of_heavens, lore_of_shadow, lore_of_life,
           lore_of_death]
        own_lore: true
        prepare: 3
      - {books: [common_magic], prepare: 2}
      - {books: [minor_magic]}
      - books:
          [bright_magic, gold_magic, amber_magic, light_magic, celestial_magic, grey_magic, jade_magic, amethyst_magic]
        own_lore: true
        advanced: true
    extras: [Wizard's Guild equipment list]
  - id: quest.career.high_mage
    kind: career
    name: High Mage
    text: An elf with high, common and minor magic, and two first-level spells from any of the lores.
    assumed: ["No Armour or any Armour Restriction will do. No limit is set on common or minor spells."]
    cost: 10
    classes: [academic, ranger]
    races: [elf]
    minimums: [{of: [intelligence], at_least: 4}]
    requires: [[arcane_sight], [no_armour, armour_restriction]]
    casting: high
    books:
      - {books: [high_magic, common_magic, minor_magic]}
      - {books: *lores, prepare: 2}
    extras: [Wizard's Guild equipment list]
  - id: quest.career.hedge_wizard
    kind: career
    name: Hedge Wizard
    aliases: [Hedge Magician, Warlock, Witch]
    text: An outlaw with two hedge spells, one common and one minor.
    cost: 8
    classes: [academic, ranger]
    not_races: [dwarf]
    minimums: [{of: [intelligence, willpower], at_least: 4}]
    requires: [[arcane_sight]]
    casting: hedge
    books:
      - {books: [hedge_magic], prepare: 2}
      - {books: [common_magic], prepare: 1}
      - {books: [minor_magic], prepare: 1}
    extras: ["Outlawed: needs a disguise in settlements"]
  - id: quest.career.priest_of_sigmar
    kind: career
    name: Priest of Sigmar
    text: A human academic who prays from Sigmar's book and fights only with a warhammer.
    cost: 11
    classes: [academic]
    races: [human]
    grants: [faithful, treasure_allocation, learned, "unique_weapon:warhammer", "armour_restriction:1"]
    casting: priest
    books: [{books: [deus_sigmar]}]
    extras: [Holy Items list]
  - id: quest.career.priestess_of_shallya
    kind: career
    name: Priestess of Shallya
    text: A human academic who prays from Shallya's book, unarmoured and with only a staff or a mace.
    assumed: ["She may use either weapon, and gender is not checked."]
    cost: 11
    classes: [academic]
    races: [human]
    grants: [faithful, learned, no_armour, unique_weapon]
    effects: [{do: forbid, target: wield, unless: ["weapon:staff", "weapon:mace"], rule: quest.flaw.unique_weapon}]
    casting: priest
    books: [{books: [shallyan_holy_book]}]
    extras: [The skill Shallya's Blessing, Holy Items list]
  - id: quest.career.wardancer
    kind: career
    name: Wardancer
    text: An unarmoured elf fighter with a weapon in each hand.
    assumed:
      - The granted No Armour is the armor restriction that the career asks for.
      - Two weapons work as they do for anyone with both the feat and the skill.
    cost: 8
    classes: [fighter]
    races: [elf]
    grants: [athletic, ambidextrous, dual_weapon_fighting, no_armour]
    waives: [armour_restriction]
    extras: [The skill Dance of Death, Wardancer skill and equipment lists]
  - id: quest.career.knight
    kind: career
    name: Knight
    text: A fighter bound by honour, who shuns missiles and low pleasures.
    cost: 6
    classes: [fighter]
    grants: [courageous, no_ballistic_weapons, austere]
    extras: [Rules of honour, A knight's starting equipment]
  - id: quest.career.slayer
    kind: career
    name: Slayer
    text: A dwarf fighter under oath to die against a worthy foe.
    cost: 8
    classes: [fighter]
    races: [dwarf]
    grants: [courageous, hardcore_drinker, no_armour, no_ballistic_weapons, deathwish]
    extras: [The skill Slayer, One more Slayer skill, Slayer skill and equipment lists]
  - id: quest.career.bard
    kind: career
    name: Bard
    text: A rogue who knows two first-level spell songs.
    cost: 7
    classes: [rogue]
    not_races: [dwarf]
    requires: [[good_singing_voice]]
    grants: [streetwise, learned]
    casting: bard
    books: [{books: [spell_songs], prepare: 2}]
    extras: [An instrument]
