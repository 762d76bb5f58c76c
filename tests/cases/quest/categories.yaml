define:
  - &stats {weapon_skill: 4, strength: 4, toughness: 4, attacks: 1, wounds: 10}
  - &plain {stats: *stats, monster: thing}
cases:
  - name: An expert on greenskins has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:greenskins"]}
      target: "npc:goblin"
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.greenskins]
  - name: An expert on skaven has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:skaven"]}
      target: "npc:skaven_clanrat"
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.skaven]
  - name: An expert on beastmen has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:beastmen"]}
      target: "npc:beastman"
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.beastmen]
  - name: An expert on daemons has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:daemons"]}
      target: "npc:daemonette"
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.daemons]
  - name: An expert on undead has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:undead"]}
      target: "npc:skeleton"
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.undead]
  - name: An expert on trolls has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:trolls"]}
      target: "npc:troll"
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.trolls]
  - name: An expert on magic users has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:magic_users"]}
      target: {<<: *plain, spells: [{name: A, book: hedge_magic}, {name: B, book: hedge_magic}, {name: C, book: hedge_magic}]}
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.magic_users]
  - name: An expert on chaos warriors has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:chaos_warriors"]}
      target: "npc:chaos_warrior"
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.chaos_warriors]
  - name: An expert on dark elves has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:dark_elves"]}
      target: {<<: *plain, categories: [Dark Elves]}
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.dark_elves]
  - name: An expert on chaos dwarfs has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:chaos_dwarfs"]}
      target: {<<: *plain, categories: [chaos_dwarfs]}
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.chaos_dwarfs]
  - name: An expert on great monsters has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:great_monsters"]}
      target: {<<: *plain, stats: {<<: *stats, toughness: 6}}
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.great_monsters]
  - name: An expert on vampires has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:vampires"]}
      target: {<<: *plain, categories: [vampires, undead]}
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.vampires]
  - name: An expert on giants has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:giants"]}
      target: "npc:giant"
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.giants]
  - name: An expert on assassins has one more attack
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:assassins"]}
      target: "npc:skaven_assassin"
    faces: [1, 1]
    outcome: {attacks: 2}
    cites: [quest.monster_category.assassins]
  - name: Two spells make no magic user, and armor no great monster
    action: attack
    request:
      attacker: {stats: *stats, feats: ["expert:magic_users", "expert:great_monsters"]}
      target:
        <<: *plain
        stats: {<<: *stats, armor: 4}
        spells: [{name: A, book: hedge_magic}, {name: B, book: hedge_magic}]
    faces: [1]
    outcome: {attacks: 1}
