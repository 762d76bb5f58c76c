rules:
  - id: modos.positioning
    kind: procedure
    catalog: 300
    name: Positioning
    text: A combatant's place is a posture and not a spot on a map. Movement that changes no posture is free.
  - id: modos.offensive_posture
    kind: procedure
    catalog: 301
    name: Offensive Posture
    text: The front line, where everyone starts.
  - id: modos.defensive_posture
    kind: procedure
    catalog: 302
    name: Defensive Posture
    text: Behind the front line or in cover, where the GM allows it.
  - id: modos.changing_posture
    kind: procedure
    catalog: 303
    name: Changing Posture
    depends: [modos.positioning]
    text: Taking another posture is a Physical action.
    actions: 1
  - id: modos.flee_action
    kind: procedure
    catalog: 304
    name: Flee Action
    depends: [modos.contest, modos.contest_result, modos.physical, modos.offensive_posture]
    text: Leaving a fight takes a Physical Pro, from defensive posture if the fight has one.
    assumed: ["Someone who has fled is at long range."]
    actions: 1
  - id: modos.flanking_posture
    kind: procedure
    catalog: 305
    name: Flanking Posture
    depends: [modos.contest, modos.offensive_posture, modos.defensive_posture]
    text: Getting behind the enemy takes two Physical contests, which offensive enemies may oppose. A flanker is close to their back line.
    assumed: ["Both must be Pros, in the same round."]
    actions: 2
  - id: modos.range
    kind: procedure
    catalog: 306
    name: Range
    depends: [modos.offensive_posture, modos.defensive_posture, modos.flanking_posture]
    text: The postures stand in a line. Neighbors are close, two places apart is short, the rest of the fight is medium, and beyond it is long.
    own: {defensive: 1, offensive: 2, flanking: 5}
    enemy: {flanking: 0, offensive: 3, defensive: 4}
    gaps: [close, close, short, medium]
  - id: modos.mounted_posture
    kind: procedure
    catalog: 307
    name: Mounted Posture
    text: Mounting is a Physical action, and staying up takes one each round. A rider counts as defensive, but may act as offensive or flanking.
    assumed: ["The action for staying up is that of the first edition."]
    actions: 1
    upkeep: 1
  - id: modos.flying_posture
    kind: procedure
    catalog: 308
    name: Flying Posture
    automation: assisted
    text: A flyer is out of reach except while acting, and then picks offensive or defensive posture.
    assumed:
      - "It is taken from the first edition, which Modos 2 may have changed."
      - "Out of reach is long range. An attack in reaction to the flyer states its distance."
  - {id: modos.physical_damage, kind: procedure, catalog: 309, name: Physical Damage, text: Harm to the body goes to the Physical pool.}
  - {id: modos.mental_damage, kind: procedure, catalog: 310, name: Mental Damage, text: Harm to the mind goes to the Mental pool.}
  - {id: modos.metaphysical_damage, kind: procedure, catalog: 311, name: Metaphysical Damage, text: Harm to the spirit goes to the Metaphysical pool.}
  - id: modos.damage_pool
    kind: procedure
    catalog: 312
    name: Damage Pool
    text: Each attribute has a pool, in which damage counts up from 0.
    names: {physical: Physical pool, mental: Mental pool, metaphysical: Metaphysical pool}
  - id: modos.maximum_damage
    kind: procedure
    catalog: 313
    name: Maximum Damage
    text: A pool holds as much as its attribute's score, and more with perks.
    assumed: ["A pool that shrinks keeps its damage, and overflows with the next point."]
  - id: modos.disabled
    kind: procedure
    catalog: 314
    name: Disabled
    text: Damage over a pool's maximum disables the character. It is not death, and the GM and the player decide what follows.
    assumed:
      - "The Mental state is called Unconscious. It and Catatonic bar every action, and Mostly Dead bars Physical ones."
      - "An action whose own cost disables the character still takes place."
      - "Healing a point in that pool ends the state."
    states:
      physical: {name: Mostly Dead, bars: [physical]}
      mental: {name: Unconscious, bars: [physical, mental, metaphysical]}
      metaphysical: {name: Catatonic, bars: [physical, mental, metaphysical]}
  - id: modos.natural_healing
    kind: procedure
    catalog: 315
    name: Natural Healing
    origin: assumed
    text: Each pool heals a point a day.
    every: day
  - id: modos.healing
    kind: procedure
    name: Healing
    origin: assumed
    text: A potion or a healer takes the amount that the GM names out of one pool. Giving it is a Physical action.
  - id: modos.armor
    kind: procedure
    catalog: 316
    name: Armor
    text: Armor rolls its die as Physical protection, and lowers the Physical score by 1 at d4 up to 5 at d12.
    assumed: ["An armor's own listed penalty wins over this table."]
    penalties: [1, 2, 3, 4, 5]
  - id: modos.shield
    kind: procedure
    catalog: 317
    name: Shield
    text: A shield adds to contests that use Parry.
    skill: parry
  - id: modos.weapon
    kind: procedure
    catalog: 318
    name: Weapon
    text: A weapon's size gives its damage die. Some take actions to reload.
    dice: {unarmed: d4, tiny: d4, light: d6, medium: d8, heavy: d10}
    skills: {unarmed: unarmed, tiny: armed, light: armed, medium: armed, heavy: armed}
  - id: modos.weapon_range
    kind: procedure
    catalog: 319
    name: Weapon Range
    text: A weapon that is used outside its range deals exactly 1.
    assumed: ["That works one band past its range, and no farther. Being too near matters only to weapons that say so."]
    bands_past: 1
    damage: 1
  - id: modos.natural_armor
    kind: procedure
    catalog: 320
    name: Natural Armor
    origin: assumed
    text: A creature that lists a die for its hide rolls it as armor, with the same penalty and no helmet. Others have no protection.
