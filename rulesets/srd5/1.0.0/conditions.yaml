rules:
  - id: srd5.condition.blinded
    kind: condition
    name: Blinded
    text: Its attacks have disadvantage, and those against it advantage. The GM fails its checks that need sight.
    attacks: disadvantage
    attacked_near: advantage
    attacked_far: advantage
  - id: srd5.condition.charmed
    kind: condition
    name: Charmed
    text: It does no harm to its charmer, who has advantage on social checks with it.
    automation: reminder
  - id: srd5.condition.deafened
    kind: condition
    name: Deafened
    text: The GM fails its checks that need hearing.
    automation: reminder
  - id: srd5.condition.frightened
    kind: condition
    name: Frightened
    text: Its attacks and checks have disadvantage, and it will not go nearer to what it fears.
    assumed: [What it fears is always in sight.]
    attacks: disadvantage
    hinders_checks: true
  - id: srd5.condition.grappled
    kind: condition
    name: Grappled
    text: It cannot move until it is let go or pulled away.
    automation: reminder
  - id: srd5.condition.incapacitated
    kind: condition
    name: Incapacitated
    text: It takes no actions or reactions.
    helpless: true
  - id: srd5.condition.invisible
    kind: condition
    name: Invisible
    text: Its attacks have advantage, and those against it disadvantage.
    attacks: advantage
    attacked_near: disadvantage
    attacked_far: disadvantage
  - id: srd5.condition.paralyzed
    kind: condition
    name: Paralyzed
    text: It is helpless, and fails Strength and Dexterity saves. Attacks on it have advantage, and near hits are critical.
    helpless: true
    attacked_near: advantage
    attacked_far: advantage
    fails_physical_saves: true
    defenseless: true
  - id: srd5.condition.petrified
    kind: condition
    name: Petrified
    text: It is helpless stone, which fails Strength and Dexterity saves, resists all damage and ignores poison. Attacks on it have advantage.
    helpless: true
    attacked_near: advantage
    attacked_far: advantage
    fails_physical_saves: true
  - id: srd5.condition.poisoned
    kind: condition
    name: Poisoned
    text: Its attacks and checks have disadvantage.
    attacks: disadvantage
    hinders_checks: true
  - id: srd5.condition.prone
    kind: condition
    name: Prone
    text: Its attacks have disadvantage. Those against it have advantage from within 5 feet, and disadvantage from further.
    attacks: disadvantage
    attacked_near: advantage
    attacked_far: disadvantage
  - id: srd5.condition.restrained
    kind: condition
    name: Restrained
    text: It cannot move. Its attacks and Dexterity saves have disadvantage, and attacks on it advantage.
    attacks: disadvantage
    attacked_near: advantage
    attacked_far: advantage
    hinders_dexterity_saves: true
  - id: srd5.condition.stunned
    kind: condition
    name: Stunned
    text: It is helpless, and fails Strength and Dexterity saves. Attacks on it have advantage.
    helpless: true
    attacked_near: advantage
    attacked_far: advantage
    fails_physical_saves: true
  - id: srd5.condition.unconscious
    kind: condition
    name: Unconscious
    text: It is helpless, and fails Strength and Dexterity saves. Attacks on it have advantage, and near hits are critical.
    helpless: true
    attacked_near: advantage
    attacked_far: advantage
    fails_physical_saves: true
    defenseless: true
  - id: srd5.condition.stable
    kind: condition
    name: Stable
    text: It is at 0 hit points, and makes no death saves.
  - id: srd5.condition.dead
    kind: condition
    name: Dead
    text: It neither acts nor heals.
    helpless: true
