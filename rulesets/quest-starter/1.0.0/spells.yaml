rules:
  - id: quest.spell.ember_dart
    kind: spell
    name: Ember Dart
    text: Does 1d6+4 damage to one target.
    book: lore_of_fire
    difficulty: 5
    damage: {roll: 1d6+4}
    most_targets: 1
  - id: quest.spell.cinder_fan
    kind: spell
    name: Cinder Fan
    text: Does 2d6+1 damage to up to 3 targets.
    book: lore_of_fire
    difficulty: 8
    damage: {roll: 2d6+1}
    most_targets: 3
  - id: quest.spell.stoke_the_blood
    kind: spell
    name: Stoke the Blood
    text: Leaves one target mighty for 3 turns.
    book: lore_of_fire
    difficulty: 6
    impose: mighty
    turns: 3
    friendly: true
    most_targets: 1

  - id: quest.spell.needle_storm
    kind: spell
    name: Needle Storm
    text: Does 1d6+4 damage to one target, whatever the armor.
    book: lore_of_metal
    difficulty: 6
    damage: {roll: 1d6+4, ignores: [armor]}
    most_targets: 1
  - id: quest.spell.creeping_rust
    kind: spell
    name: Creeping Rust
    text: Leaves up to 2 targets corroded for 4 turns.
    book: lore_of_metal
    difficulty: 5
    impose: corroded
    turns: 4
    most_targets: 2
  - id: quest.spell.tempered_skin
    kind: spell
    name: Tempered Skin
    text: Leaves one target warded for 3 turns.
    book: lore_of_metal
    difficulty: 6
    impose: warded
    turns: 3
    friendly: true
    most_targets: 1

  - id: quest.spell.phantom_fangs
    kind: spell
    name: Phantom Fangs
    text: Does 2d6+2 damage to one target.
    book: lore_of_beasts
    difficulty: 6
    damage: {roll: 2d6+2}
    most_targets: 1
  - id: quest.spell.boars_temper
    kind: spell
    name: Boar's Temper
    text: Leaves one target mighty for 3 turns.
    book: lore_of_beasts
    difficulty: 6
    impose: mighty
    turns: 3
    friendly: true
    most_targets: 1
  - id: quest.spell.hackles_up
    kind: spell
    name: Hackles Up
    text: Leaves up to 4 targets heartened for 6 turns.
    book: lore_of_beasts
    difficulty: 4
    impose: heartened
    turns: 6
    friendly: true
    most_targets: 4

  - id: quest.spell.noon_lance
    kind: spell
    name: Noon Lance
    text: Does 1d6+4 damage to one target, whatever the armor.
    book: lore_of_light
    difficulty: 6
    damage: {roll: 1d6+4, ignores: [armor]}
    most_targets: 1
  - id: quest.spell.mending_glow
    kind: spell
    name: Mending Glow
    text: Heals one target by 1d6+1.
    book: lore_of_light
    difficulty: 6
    healing: 1d6+1
    most_targets: 1
  - id: quest.spell.white_glare
    kind: spell
    name: White Glare
    text: Leaves up to 3 targets dazzled for 2 turns.
    book: lore_of_light
    difficulty: 6
    impose: dazzled
    turns: 2
    most_targets: 3

  - id: quest.spell.hailstone
    kind: spell
    name: Hailstone
    text: Does 2d6+2 damage to one target.
    book: lore_of_heavens
    difficulty: 6
    damage: {roll: 2d6+2}
    most_targets: 1
  - id: quest.spell.read_the_stars
    kind: spell
    name: Read the Stars
    text: Leaves one target keen for 3 turns.
    book: lore_of_heavens
    difficulty: 5
    impose: keen
    turns: 3
    friendly: true
    most_targets: 1
  - id: quest.spell.ill_star
    kind: spell
    name: Ill Star
    text: Leaves one target marked for 3 turns.
    book: lore_of_heavens
    difficulty: 5
    impose: marked
    turns: 3
    most_targets: 1

  - id: quest.spell.cold_knife
    kind: spell
    name: Cold Knife
    text: Does 1d6 damage to one target, whatever the Toughness or armor.
    book: lore_of_shadow
    difficulty: 6
    damage: {roll: 1d6, ignores: [toughness, armor]}
    most_targets: 1
  - id: quest.spell.borrowed_dusk
    kind: spell
    name: Borrowed Dusk
    text: Leaves one target veiled for 3 turns.
    book: lore_of_shadow
    difficulty: 5
    impose: veiled
    turns: 3
    friendly: true
    most_targets: 1
  - id: quest.spell.tangling_gloom
    kind: spell
    name: Tangling Gloom
    text: Costs one target a turn.
    book: lore_of_shadow
    difficulty: 8
    impose: turn_lost
    turns: 1
    most_targets: 1

  - id: quest.spell.thorn_lash
    kind: spell
    name: Thorn Lash
    text: Does 1d6+4 damage to one target.
    book: lore_of_life
    difficulty: 5
    damage: {roll: 1d6+4}
    most_targets: 1
  - id: quest.spell.rising_sap
    kind: spell
    name: Rising Sap
    text: Heals one target by 2d6.
    book: lore_of_life
    difficulty: 6
    healing: 2d6
    most_targets: 1
  - id: quest.spell.rootbind
    kind: spell
    name: Rootbind
    text: Leaves one target webbed.
    book: lore_of_life
    difficulty: 8
    impose: webbed
    most_targets: 1

  - id: quest.spell.stolen_breath
    kind: spell
    name: Stolen Breath
    text: Does 1d6 damage to one target, whatever the Toughness or armor.
    book: lore_of_death
    difficulty: 6
    damage: {roll: 1d6, ignores: [toughness, armor]}
    most_targets: 1
  - id: quest.spell.grave_weight
    kind: spell
    name: Grave Weight
    text: Leaves one target weakened for 3 turns.
    book: lore_of_death
    difficulty: 5
    impose: weakened
    turns: 3
    most_targets: 1
  - id: quest.spell.last_winter
    kind: spell
    name: Last Winter
    text: Does 1d6 damage to up to 3 targets, whatever the Toughness or armor.
    book: lore_of_death
    difficulty: 9
    damage: {roll: 1d6, ignores: [toughness, armor]}
    most_targets: 3

  - id: quest.spell.furnace_door
    kind: spell
    name: Furnace Door
    text: Does 4d6 damage to one target.
    book: bright_magic
    difficulty: 10
    battle_level: 5
    damage: {roll: 4d6}
    most_targets: 1
  - id: quest.spell.ring_of_coals
    kind: spell
    name: Ring of Coals
    text: Does 3d6 damage to up to 4 targets.
    book: bright_magic
    difficulty: 11
    battle_level: 5
    damage: {roll: 3d6}
    most_targets: 4
  - id: quest.spell.quick_as_flame
    kind: spell
    name: Quick as Flame
    text: Leaves up to 2 targets hastened for 3 turns.
    book: bright_magic
    difficulty: 9
    battle_level: 5
    impose: hastened
    turns: 3
    friendly: true
    most_targets: 2

  - id: quest.spell.molten_rain
    kind: spell
    name: Molten Rain
    text: Does 2d6+3 damage to up to 3 targets, whatever the armor.
    book: gold_magic
    difficulty: 11
    battle_level: 5
    damage: {roll: 2d6+3, ignores: [armor]}
    most_targets: 3
  - id: quest.spell.whetstone_word
    kind: spell
    name: Whetstone Word
    text: Leaves up to 4 targets keen for 4 turns.
    book: gold_magic
    difficulty: 8
    battle_level: 5
    impose: keen
    turns: 4
    friendly: true
    most_targets: 4
  - id: quest.spell.walking_anvil
    kind: spell
    name: Walking Anvil
    text: Leaves up to 4 targets warded for 4 turns.
    book: gold_magic
    difficulty: 9
    battle_level: 5
    impose: warded
    turns: 4
    friendly: true
    most_targets: 4

  - id: quest.spell.stampede
    kind: spell
    name: Stampede
    text: Does 3d6 damage to up to 4 targets.
    book: amber_magic
    difficulty: 11
    battle_level: 5
    damage: {roll: 3d6}
    most_targets: 4
  - id: quest.spell.pack_hunger
    kind: spell
    name: Pack Hunger
    text: Leaves up to 3 targets hastened for 2 turns.
    book: amber_magic
    difficulty: 10
    battle_level: 5
    impose: hastened
    turns: 2
    friendly: true
    most_targets: 3
  - id: quest.spell.lick_the_wound
    kind: spell
    name: Lick the Wound
    text: Heals one target by 3d6.
    book: amber_magic
    difficulty: 8
    battle_level: 5
    healing: 3d6
    most_targets: 1

  - id: quest.spell.daybreak
    kind: spell
    name: Daybreak
    text: Does 3d6 damage to up to 2 targets, whatever the armor.
    book: light_magic
    difficulty: 11
    battle_level: 5
    damage: {roll: 3d6, ignores: [armor]}
    most_targets: 2
  - id: quest.spell.hall_of_lamps
    kind: spell
    name: Hall of Lamps
    text: Heals up to 4 targets by 2d6.
    book: light_magic
    difficulty: 10
    battle_level: 5
    healing: 2d6
    most_targets: 4
  - id: quest.spell.unshadowed
    kind: spell
    name: Unshadowed
    text: Leaves up to 4 targets marked for 4 turns.
    book: light_magic
    difficulty: 8
    battle_level: 5
    impose: marked
    turns: 4
    most_targets: 4

  - id: quest.spell.falling_star
    kind: spell
    name: Falling Star
    text: Does 5d6 damage to one target.
    book: celestial_magic
    difficulty: 12
    battle_level: 5
    damage: {roll: 5d6}
    most_targets: 1
  - id: quest.spell.tomorrows_parry
    kind: spell
    name: Tomorrow's Parry
    text: Leaves up to 4 targets veiled for 4 turns.
    book: celestial_magic
    difficulty: 9
    battle_level: 5
    impose: veiled
    turns: 4
    friendly: true
    most_targets: 4
  - id: quest.spell.hour_of_luck
    kind: spell
    name: Hour of Luck
    text: Leaves up to 4 targets guided for 10 turns.
    book: celestial_magic
    difficulty: 8
    battle_level: 5
    impose: guided
    turns: 10
    friendly: true
    most_targets: 4

  - id: quest.spell.smothering_dark
    kind: spell
    name: Smothering Dark
    text: Does 2d6 damage to up to 2 targets, whatever the Toughness or armor.
    book: grey_magic
    difficulty: 11
    battle_level: 5
    damage: {roll: 2d6, ignores: [toughness, armor]}
    most_targets: 2
  - id: quest.spell.nobody_there
    kind: spell
    name: Nobody There
    text: Leaves up to 2 targets veiled for 6 turns.
    book: grey_magic
    difficulty: 8
    battle_level: 5
    impose: veiled
    turns: 6
    friendly: true
    most_targets: 2
  - id: quest.spell.maze_of_mist
    kind: spell
    name: Maze of Mist
    text: Costs up to 3 targets a turn.
    book: grey_magic
    difficulty: 12
    battle_level: 5
    impose: turn_lost
    turns: 1
    most_targets: 3

  - id: quest.spell.flood_tide
    kind: spell
    name: Flood Tide
    text: Does 3d6 damage to up to 4 targets.
    book: jade_magic
    difficulty: 11
    battle_level: 5
    damage: {roll: 3d6}
    most_targets: 4
  - id: quest.spell.spring_returning
    kind: spell
    name: Spring Returning
    text: Heals one target by 4d6.
    book: jade_magic
    difficulty: 10
    battle_level: 5
    healing: 4d6
    most_targets: 1
  - id: quest.spell.bramble_wall
    kind: spell
    name: Bramble Wall
    text: Leaves up to 3 targets webbed.
    book: jade_magic
    difficulty: 11
    battle_level: 5
    impose: webbed
    most_targets: 3

  - id: quest.spell.years_undone
    kind: spell
    name: Years Undone
    text: Does 3d6 damage to one target, whatever the Toughness or armor.
    book: amethyst_magic
    difficulty: 11
    battle_level: 5
    damage: {roll: 3d6, ignores: [toughness, armor]}
    most_targets: 1
  - id: quest.spell.hush_of_the_barrow
    kind: spell
    name: Hush of the Barrow
    text: Leaves up to 4 targets weakened for 4 turns.
    book: amethyst_magic
    difficulty: 9
    battle_level: 5
    impose: weakened
    turns: 4
    most_targets: 4
  - id: quest.spell.not_yet
    kind: spell
    name: Not Yet
    text: Heals one target by 3d6.
    book: amethyst_magic
    difficulty: 9
    battle_level: 5
    healing: 3d6
    most_targets: 1

  - id: quest.spell.prism_bolt
    kind: spell
    name: Prism Bolt
    text: Does 1d6+4 damage to one target, whatever the armor.
    book: high_magic
    difficulty: 6
    damage: {roll: 1d6+4, ignores: [armor]}
    most_targets: 1
  - id: quest.spell.eightfold_ward
    kind: spell
    name: Eightfold Ward
    text: Leaves up to 2 targets warded for 3 turns.
    book: high_magic
    difficulty: 7
    impose: warded
    turns: 3
    friendly: true
    most_targets: 2
  - id: quest.spell.restore_the_pattern
    kind: spell
    name: Restore the Pattern
    text: Heals one target by 1d6+2.
    book: high_magic
    difficulty: 7
    healing: 1d6+2
    most_targets: 1

  - id: quest.spell.stinging_mote
    kind: spell
    name: Stinging Mote
    text: Does 1d6+3 damage to one target.
    book: common_magic
    difficulty: 3
    damage: {roll: 1d6+3}
    most_targets: 1
  - id: quest.spell.close_the_cut
    kind: spell
    name: Close the Cut
    text: Heals one target by 1d3.
    book: common_magic
    difficulty: 4
    healing: 1d3
    most_targets: 1
  - id: quest.spell.steady_hand
    kind: spell
    name: Steady Hand
    text: Leaves one target keen for 2 turns.
    book: common_magic
    difficulty: 4
    impose: keen
    turns: 2
    friendly: true
    most_targets: 1

  - id: quest.spell.spark_in_the_eye
    kind: spell
    name: Spark in the Eye
    text: Leaves one target dazzled for 1 turn.
    book: minor_magic
    difficulty: 3
    impose: dazzled
    turns: 1
    most_targets: 1
  - id: quest.spell.helpful_whisper
    kind: spell
    name: Helpful Whisper
    text: Leaves one target guided for 2 turns.
    book: minor_magic
    difficulty: 2
    impose: guided
    turns: 2
    friendly: true
    most_targets: 1
  - id: quest.spell.warm_thought
    kind: spell
    name: Warm Thought
    text: Leaves one target heartened for 3 turns.
    book: minor_magic
    difficulty: 2
    impose: heartened
    turns: 3
    friendly: true
    most_targets: 1

  - id: quest.spell.nettle_curse
    kind: spell
    name: Nettle Curse
    text: Does 1d3 damage to one target, whatever the Toughness or armor.
    book: hedge_magic
    difficulty: 3
    damage: {roll: 1d3, ignores: [toughness, armor]}
    most_targets: 1
  - id: quest.spell.cobweb_poultice
    kind: spell
    name: Cobweb Poultice
    text: Heals one target by 1d6.
    book: hedge_magic
    difficulty: 4
    healing: 1d6
    most_targets: 1
  - id: quest.spell.crooked_pin
    kind: spell
    name: Crooked Pin
    text: Leaves one target weakened for 2 turns.
    book: hedge_magic
    difficulty: 3
    impose: weakened
    turns: 2
    most_targets: 1

  - id: quest.spell.ringing_rebuke
    kind: spell
    name: Ringing Rebuke
    text: Does 1d6+4 damage to one target, whatever the armor.
    book: deus_sigmar
    difficulty: 6
    damage: {roll: 1d6+4, ignores: [armor]}
    most_targets: 1
  - id: quest.spell.arm_of_the_faithful
    kind: spell
    name: Arm of the Faithful
    text: Leaves one target mighty for 3 turns.
    book: deus_sigmar
    difficulty: 5
    impose: mighty
    turns: 3
    friendly: true
    most_targets: 1
  - id: quest.spell.stand_fast
    kind: spell
    name: Stand Fast
    text: Leaves up to 4 targets heartened for 6 turns.
    book: deus_sigmar
    difficulty: 5
    impose: heartened
    turns: 6
    friendly: true
    most_targets: 4

  - id: quest.spell.gentle_hands
    kind: spell
    name: Gentle Hands
    text: Heals one target by 1d6+1.
    book: shallyan_holy_book
    difficulty: 5
    healing: 1d6+1
    most_targets: 1
  - id: quest.spell.balm_for_all
    kind: spell
    name: Balm for All
    text: Heals up to 4 targets by 1d6.
    book: shallyan_holy_book
    difficulty: 8
    healing: 1d6
    most_targets: 4
  - id: quest.spell.stay_the_blow
    kind: spell
    name: Stay the Blow
    text: Leaves one target weakened for 3 turns.
    book: shallyan_holy_book
    difficulty: 6
    impose: weakened
    turns: 3
    most_targets: 1

  - id: quest.spell.marching_air
    kind: spell
    name: Marching Air
    text: Leaves up to 4 targets keen for 2 turns.
    book: spell_songs
    difficulty: 6
    impose: keen
    turns: 2
    friendly: true
    most_targets: 4
  - id: quest.spell.cradle_tune
    kind: spell
    name: Cradle Tune
    text: Costs up to 2 targets a turn.
    book: spell_songs
    difficulty: 8
    impose: turn_lost
    turns: 1
    most_targets: 2
  - id: quest.spell.shivering_note
    kind: spell
    name: Shivering Note
    text: Does 1d6 damage to one target, whatever the Toughness or armor.
    book: spell_songs
    difficulty: 6
    damage: {roll: 1d6, ignores: [toughness, armor]}
    most_targets: 1
