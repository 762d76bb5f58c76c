rules:
  - id: wrm.mounted
    kind: procedure
    name: Mounts and vehicles
    text: Fighting from a mount or vehicle is ordinary combat, with maneuver checks.
    assumed:
      - There is no other bonus or penalty.

  - id: wrm.maneuver.check
    kind: procedure
    name: Maneuver checks
    text: Each maneuver needs a Riding check on a mount, or a Driving check in a vehicle.
    mount_skill: riding
    vehicle_skill: driving
    assumed:
      - The unskilled may try.

  - id: wrm.maneuver.straight_line
    kind: procedure
    name: Going straight
    text: Going straight needs a check only while fighting.
    assumed:
      - It is rolled at the pace's difficulty, and a walk never needs one.

  - id: wrm.maneuver.dl
    kind: procedure
    name: Maneuver difficulties
    text: The GM sets the difficulty. The listed maneuvers are examples.
    assumed:
      - There is one check for a maneuver, and difficulties are never added together.

  - id: wrm.maneuver.success
    kind: procedure
    name: A maneuver made
    text: On a success the character can also attack, reload or the like.

  - id: wrm.maneuver.failure
    kind: procedure
    name: A maneuver failed
    text: On a failure the character may fall or crash. One who was going straight must slow down at once.
    assumed:
      - >-
        No combat action is possible that turn. Slowing replaces the fall, unless straight_line_fall is true. The GM
        decides on the fall.

  - id: wrm.maneuver.walk
    kind: maneuver
    name: Walk
    text: A pace in a straight line. It needs no check.
    straight: true

  - id: wrm.maneuver.canter
    kind: maneuver
    name: Canter
    text: A pace in a straight line. The difficulty is 5.
    difficulty: 5
    straight: true

  - id: wrm.maneuver.gallop
    kind: maneuver
    name: Gallop
    text: A pace in a straight line. The difficulty is 9.
    difficulty: 9
    straight: true

  - id: wrm.maneuver.tight_turn
    kind: maneuver
    name: Tight turn
    text: The difficulty is 7.
    difficulty: 7

  - id: wrm.maneuver.sudden_stop
    kind: maneuver
    name: Sudden stop
    text: The difficulty is 9.
    difficulty: 9

  - id: wrm.maneuver.jump
    kind: maneuver
    name: Jump
    text: The difficulty is 7.
    difficulty: 7
    aliases: [Jump over obstacle]

  - id: wrm.condition.unsteady
    kind: condition
    name: Unsteady
    text: After a failed maneuver, no combat action is possible until the next round or maneuver.
    origin: assumed
    effects:
      - {do: forbid, target: attack, rule: wrm.maneuver.failure}
      - {do: forbid, target: cast, rule: wrm.maneuver.failure}
      - {do: forbid, target: reload, rule: wrm.maneuver.failure}

  - id: wrm.circumstance.in_vehicle
    kind: circumstance
    name: In vehicle
    text: The character is in a moving vehicle.
    automation: assisted
