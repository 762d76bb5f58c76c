rules:
  - id: cairn.condition.deprived
    kind: condition
    name: Deprived
    text: It lacks food, rest or the like, and recovers nothing.
    deprives: true
  - id: cairn.condition.critical_damage
    kind: condition
    name: Critical Damage
    text: It can only crawl.
    downs: true
  - id: cairn.condition.last_hour
    kind: condition
    name: Last Hour
    text: What time is left to someone dying, who dies in the round after this ends. To save them, use `stabilize`.
    rounds: 359
  - id: cairn.condition.dead
    kind: condition
    name: Dead
    text: It neither acts nor recovers.
    downs: true
  - id: cairn.condition.routed
    kind: condition
    name: Routed
    text: A detachment that took critical damage.
    downs: true
  - id: cairn.condition.fleeing
    kind: condition
    name: Fleeing
    text: Its morale failed, and it runs.
    automation: reminder
  - id: cairn.condition.panicked
    kind: condition
    name: Panicked
    text: Its HP is 0, its attacks are impaired, and it misses the first round of a fight.
  - id: cairn.condition.caught_off_guard
    kind: condition
    name: Caught Off Guard
    text: It has no turn in the first round.
    rounds: 1
    helpless: true
  - id: cairn.condition.walloped
    kind: condition
    name: Walloped
    text: Scar 3. It is deprived until it has rested a few hours.
    deprives: true
  - id: cairn.condition.broken_limb
    kind: condition
    name: Broken Limb
    text: Scar 4. Its roll is made when it mends.
  - id: cairn.condition.diseased
    kind: condition
    name: Diseased
    text: Scar 5. Its roll is made when the infection passes.
  - id: cairn.condition.hamstrung
    kind: condition
    name: Hamstrung
    text: Scar 7. It can hardly move until it has had care and rest, and its roll is made then.
  - id: cairn.condition.deafened
    kind: condition
    name: Deafened
    text: Scar 8. It hears nothing, short of a rare cure.
    automation: reminder
  - id: cairn.condition.sundered
    kind: condition
    name: Sundered
    text: Scar 10. It has lost the use of a limb, which the GM picks.
    automation: reminder
  - id: cairn.condition.mortal_wound
    kind: condition
    name: Mortal Wound
    text: Scar 11. It is deprived and out of action until it recovers.
    deprives: true
    downs: true
  - id: cairn.condition.doomed
    kind: condition
    name: Doomed
    text: Scar 12. Failing its next critical save kills it, and passing rolls 3d6 for a higher maximum HP.
