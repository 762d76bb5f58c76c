# Each has the usual difficulty for its level.
rules:
  - id: modos.power.close_wound
    kind: power
    name: Close wound
    text: Heals d6 Health.
    level: 1
    price: 25
    range: close
    welcome: true
    half: none
    heals: d6
  - id: modos.power.knit_bone
    kind: power
    name: Knit bone
    text: Heals d12 Health.
    level: 2
    price: 60
    range: close
    welcome: true
    half: none
    heals: d12
  - id: modos.power.ring_of_solace
    kind: power
    name: Ring of solace
    text: Heals d10 Health in each of several targets.
    level: 3
    price: 120
    range: close
    welcome: true
    half: none
    target: multi
    heals: d10
  - id: modos.power.second_breath
    kind: power
    name: Second breath
    text: Heals d6 Stamina.
    level: 1
    price: 25
    range: close
    welcome: true
    half: none
    heals: d6
    pool: mental
  - id: modos.power.draw_venom
    kind: power
    name: Draw venom
    text: Ends every dose of poison.
    level: 1
    price: 25
    range: close
    welcome: true
    half: none
    cures: [poison]
  - id: modos.power.break_fever
    kind: power
    name: Break fever
    text: A healer's cure for every disease.
    level: 2
    price: 60
    range: close
    welcome: true
    half: none
    cures: [disease]

  - id: modos.power.rime_dart
    kind: power
    name: Rime dart
    text: Deals d6 cold damage at medium range.
    level: 1
    price: 25
    range: medium
    damage: d6
    element: cold
  - id: modos.power.storm_needle
    kind: power
    name: Storm needle
    text: Deals d10 lightning damage at close range.
    level: 1
    price: 25
    range: close
    damage: d10
    element: lightning
  - id: modos.power.cinder_fan
    kind: power
    name: Cinder fan
    text: Deals d8 fire damage to several close targets.
    level: 2
    price: 60
    range: close
    target: multi
    damage: d8
    element: fire
  - id: modos.power.hail_burst
    kind: power
    name: Hail burst
    text: Deals d12 cold damage to several targets.
    level: 3
    price: 120
    target: multi
    damage: d12
    element: cold
  - id: modos.power.sky_spear
    kind: power
    name: Sky spear
    text: Deals d20 lightning damage at medium range, and staggers.
    level: 3
    price: 120
    range: medium
    damage: d20
    element: lightning
    stagger: true
  - id: modos.power.shove_of_air
    kind: power
    name: Shove of air
    text: Deals d4 damage, and staggers.
    level: 1
    price: 25
    damage: d4
    stagger: true
  - id: modos.power.nettle_cloud
    kind: power
    name: Nettle cloud
    text: Gives several targets poison 4.
    level: 2
    price: 60
    target: multi
    poison: 4
    half: none
  - id: modos.power.stillness
    kind: power
    name: Stillness
    text: Paralyzes for up to a minute.
    level: 2
    price: 60
    paralysis: {duration: minute}
  - id: modos.power.wasting_word
    kind: power
    name: Wasting word
    text: Exposes the target to grey wasting.
    level: 2
    price: 60
    defense: metaphysical
    disease: grey_wasting
    half: none
  - id: modos.power.dread_whisper
    kind: power
    name: Dread whisper
    text: Deals d8 damage to Stamina.
    level: 1
    price: 25
    defense: mental
    damage: d8
    pool: mental
  - id: modos.power.spirit_leech
    kind: power
    name: Spirit leech
    text: Deals d12 damage to Magicka.
    level: 2
    price: 60
    defense: metaphysical
    damage: d12
    pool: metaphysical
  - id: modos.power.leaden_limbs
    kind: power
    name: Leaden limbs
    text: For a minute, the target has an action fewer each round.
    level: 2
    price: 60
    half: none
    maintainable: true
    duration: minute
    effects: [{do: add, target: actions, amount: -1}]

  - id: modos.power.keen_edge
    kind: power
    name: Keen edge
    text: For a minute, the target's attacks deal 2 more.
    level: 1
    price: 25
    range: close
    welcome: true
    half: none
    maintainable: true
    duration: minute
    effects: [{do: add, target: damage, amount: 2, when: [attack]}]
  - id: modos.power.sure_guard
    kind: power
    name: Sure guard
    text: For a minute, the target's defenses add 2.
    level: 1
    price: 25
    range: close
    welcome: true
    half: none
    maintainable: true
    duration: minute
    effects: [{do: add, target: contest, amount: 2, when: [defense]}]
  - id: modos.power.owl_sight
    kind: power
    name: Owl sight
    text: For an hour, the target's Detect adds 4.
    level: 1
    price: 25
    range: close
    welcome: true
    half: none
    maintainable: true
    duration: hour
    effects: [{do: add, target: contest, amount: 4, when: ["skill:detect"]}]
  - id: modos.power.mule_back
    kind: power
    name: Mule back
    text: For an hour, the target carries 50 more weight unencumbered.
    level: 1
    price: 25
    range: close
    welcome: true
    half: none
    maintainable: true
    duration: hour
    effects: [{do: add, target: weight_limit, amount: 50}]
  - id: modos.power.spell_screen
    kind: power
    name: Spell screen
    text: Gives magic resistance 3 for four minutes.
    level: 2
    price: 60
    range: close
    welcome: true
    half: none
    maintainable: true
    duration: four_minutes
    effects: [{do: add, target: magic_resistance, amount: 3}]
  - id: modos.power.green_vigor
    kind: power
    name: Green vigor
    text: For a minute, the target's Health heals four steps faster.
    level: 2
    price: 60
    range: close
    welcome: true
    half: none
    maintainable: true
    duration: minute
    effects: [{do: add, target: regeneration_step, amount: 4, when: ["attribute:physical"]}]
  - id: modos.power.quickening
    kind: power
    name: Quickening
    text: For a minute, the target has an action more each round.
    level: 3
    price: 120
    range: close
    welcome: true
    half: none
    maintainable: true
    duration: minute
    effects: [{do: add, target: actions, amount: 1}]

  # Only creatures have these, so they have no price.
  - id: modos.power.stone_stare
    kind: power
    name: Stone stare
    text: Paralyzes for up to a round, and is resisted with Metaphysical.
    level: 1
    paralysis: {attribute: metaphysical, duration: round}
  - id: modos.power.furnace_breath
    kind: power
    name: Furnace breath
    text: Deals d12 fire damage to several targets.
    level: 2
    target: multi
    damage: d12
    element: fire
