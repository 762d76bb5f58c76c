define:
  - &hero {attributes: {warrior: 4, rogue: 3, mage: 3}, skills: [swords, lore, bows], talents: [hunter]}
  - &hurt {<<: *hero, hp: 1, mana: 0, gear: {healing_potion: 1, mana_potion: 1}}
cases:
  - name: Every violation is reported at once
    action: validate
    request:
      sheet:
        attributes: {warrior: 7, rogue: 4, mage: 0}
        skills: [swords, axes, blunt, lore]
        talents: [double_attack, berserker]
        armor: heavy_plate
        weapons: [runeblade]
        gear: {warhorse: 1}
    outcome:
      legal: false
      silver_left: -20
      violations:
        - {rule: wrm.creation} # 11 points
        - {rule: wrm.creation} # Warrior 7
        - {rule: wrm.skills} # four skills
        - {rule: wrm.talents} # two talents
        - {rule: wrm.skills} # Lore with Mage 0
        - {rule: wrm.double_attack} # no Dual Wielding
        - {rule: wrm.double_attack} # no approval
        - {rule: wrm.race.borrowed_talent}
        - {rule: wrm.money} # 270 SP
        - {rule: wrm.money} # not for sale
  - name: A borrowed talent is legal once approved, but not twice
    action: validate
    request: {sheet: {<<: *hero, talents: [tinkerer], approved: [tinkerer]}}
    outcome: {legal: true, warnings: []}
    then:
      - {action: validate, request: {sheet: {<<: *hero, race: halfling}}, outcome: {violations: [{rule: wrm.talents}]}}
  - name: A dwarf's craft takes no pick
    action: validate
    request: {sheet: {<<: *hero, race: dwarf}}
    outcome: {legal: true, warnings: [{rule: wrm.talent.craftsman}]}
    then:
      - {action: validate, request: {sheet: {<<: *hero, race: dwarf, talents: [hunter, "craftsman:smith"]}}, outcome: {legal: true, warnings: []}}
  - name: Each race grants its talents
    action: validate
    request: {sheet: &blank {attributes: {warrior: 4, rogue: 3, mage: 3}, race: human}}
    outcome: {sheet: {hp: 10, derived: {talents: []}}}
    then:
      - {action: validate, request: {sheet: {<<: *blank, race: elf}},
         outcome: {sheet: {hp: 7, derived: {talents: ["exceptional_attribute:mage", sixth_sense, weak]}}}}
      - {action: validate, request: {sheet: {<<: *blank, race: dwarf}},
         outcome: {sheet: {derived: {talents: ["exceptional_attribute:warrior", craftsman, no_talent_for_magic]}}}}
      - {action: validate, request: {sheet: {<<: *blank, race: halfling}},
         outcome: {sheet: {derived: {talents: ["exceptional_attribute:rogue", hunter, weak]}}}}
      - {action: validate, request: {sheet: {<<: *blank, race: lizardman}},
         outcome: {sheet: {derived: {defense: 9, talents: ["natural_armor:2", tough_as_nails, outcast]}}}}
      - {action: validate, request: {sheet: {<<: *blank, race: goblin}}, outcome: {sheet: {derived: {talents: [tinkerer, lucky_devil, weak]}}}}
      - {action: validate, request: {sheet: {<<: *blank, race: orc}},
         outcome: {sheet: {derived: {talents: [berserker, "exceptional_attribute:warrior", outcast]}}}}
      - action: validate
        house: {rules: [{id: wrm.race.gnome, kind: race, name: Gnome, grants: [tinkerer, weak]}, {op: remove, id: wrm.race.orc}]}
        request: {sheet: {<<: *blank, race: gnome}}
        outcome: {sheet: {hp: 7}}
  - name: Advances raise current values, and keep a sheet legal
    action: advance
    request: {actor: {<<: *hero, hp: 5}, improve: warrior}
    changes: {actor: {/attributes/warrior: 5, /hp: 6, /advances: 1}}
    then:
      - {action: advance, request: {actor: $actor, improve: rogue}, sheets: {actor: {fate: 4, derived: {defense: 8}}}}
      - {action: advance, request: {actor: $actor, improve: mana}, faces: [6], sheets: {actor: {mana: 12, derived: {max_mana: 12}}}}
      - {action: advance, request: {actor: $actor, skill: riding}, sheets: {actor: {skills: [swords, lore, bows, riding]}}}
      - {action: advance, request: {actor: $actor, skill: riding}, error: {code: rule_refused, rule: wrm.skills}}
      - {action: advance, request: {actor: $actor, talent: double_attack, approved: true}, error: {code: rule_refused, says: needs Dual}}
      - {action: advance, request: {actor: $actor, talent: Dual-wield}, outcome: {gained: 1}}
      - {action: advance, request: {actor: $actor, talent: double_attack}, error: {code: rule_refused, says: approval}}
      - {action: advance, request: {actor: $actor, talent: double_attack, approved: true}, sheets: {actor: {advances: 6}}}
      - {action: validate, request: {sheet: $actor}, outcome: {legal: true}}
      - {action: validate, request: {sheet: {<<: *hero, advances: 1, gained_hp: 2, gained_mana: 2}}, outcome: {violations: [{rule: wrm.advance}]}}
      - {action: advance, request: {actor: *hero, improve: hp, skill: axes}, error: {code: invalid_request}}
      - {action: advance, house: {options: {flat_advancement: true}}, request: {actor: *hero, improve: hp}, outcome: {gained: 3}}
  - name: Potions are used up, and do not explode
    action: heal
    request: {target: *hurt, item: healing_potion}
    faces: [6]
    changes: {target: {/hp: 7, /gear/healing_potion: 0}}
    then:
      - {action: heal, request: {target: $target, item: healing_potion}, error: {code: rule_refused, says: has no}}
      - {action: heal, request: {target: {<<: *hero, mana: 4}, healer: *hurt, item: mana_potion}, faces: [5],
         outcome: {mana: 2}, changes: {target: {/mana: 6}, healer: {/gear/mana_potion: 0}}}
  - name: Rest, sleep and meditation
    action: rest
    request: {actor: *hurt, days: 2}
    outcome: {healed: 8, mana: 6}
    then:
      - {action: rest, request: {actor: *hurt, days: 2, exerted: true}, outcome: {healed: 2}}
      - {action: rest, request: {actor: *hurt, sleep: true}, outcome: {healed: 0, mana: 6}}
      - {action: rest, request: {actor: *hurt, meditation_hours: 1}, outcome: {healed: 0, mana: 3}}
      - {action: rest, request: {actor: *hurt, days: 1, healer: *hero}, error: {code: rule_refused, rule: wrm.rest.tending}}
      - {action: rest, request: {actor: {<<: *hurt, hp: 0}, days: 1}, error: {code: rule_refused, rule: wrm.dead_or_dying}}
  - name: A hunter feeds four
    action: forage
    request: {actor: *hero, people: 6}
    outcome: {fed: 4, hungry: 2}
    then:
      - {action: forage, request: {actor: *blank, people: 1}, error: {code: rule_refused}}
  - name: Shopping
    action: buy
    request:
      actor: {<<: *hero, armor: leather, silver: 200}
      items: [{name: scale}, {name: bow}, {name: arrows, count: 2}, {name: identify}]
      implement_level: 1
    outcome: {cost: 161, silver: 39} # 23 + 4 + 4 + 50 + 80
    sheets: {actor: {armor: scale, weapons: [bow], gear: {leather: 1, arrows: 20}, spells: [identify], implement: {level: 1}}}
    then:
      - {action: buy, request: {actor: $actor, items: [{name: chain_mail}]}, error: {code: rule_refused, rule: wrm.money}}
      - {action: buy, request: {actor: $actor, items: [{name: runeblade}]}, error: {code: rule_refused, says: not for sale}}
  - name: Recruiting rolls a stat line's dice and adds a race
    action: recruit
    request: {npc: warhorse}
    faces: [6]
    outcome: {hp: 22}
    then:
      - {action: recruit, request: {npc: cutthroat, race: lizardman}, faces: [5],
         outcome: {sheet: {gear: {throwing_star: 5}, derived: {defense: 12}}}}
