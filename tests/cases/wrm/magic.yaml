define:
  - &mage # HP 8, mana 12
    attributes: {warrior: 2, rogue: 2, mage: 6}
    spells: [frostburn, healing_hand, magic_light, sense_magic, telekinesis, create_food_and_water, healing_light, identify,
             levitation, lightning_bolt, magic_armor, chain_lightning, air_walk, firebolt, enchant_weapon, stasis,
             summon_earth_elemental, magic_step, use_moongate, return_life, phantom_steed]
  - &dummy {attributes: {warrior: 4, rogue: 4, mage: 2}} # Defense 8, HP 10, mana 4
  - &dwarf {<<: *mage, race: dwarf}
  - &bloody {<<: *mage, talents: [blood_mage]}
  - &identify {caster: *mage, spell: identify}
  - &rite {spell: air_walk, minutes: 15} # 4 mana, difficulty 8
cases:
  - name: What cannot be cast
    action: cast
    request: {<<: *identify, caster: *dummy}
    error: {code: rule_refused, rule: wrm.casting, says: not among}
    then:
      - {action: cast, request: {<<: *identify, caster: {<<: *mage, mana: 1}}, error: {code: rule_refused, says: takes 2 mana}}
      - {action: cast, request: {<<: *identify, caster: {<<: *mage, attributes: {warrior: 5, rogue: 5, mage: 0}}},
         error: {code: rule_refused, says: needs Mage}}
      - {action: cast, request: {<<: *identify, caster: {<<: *mage, armor: golem_armor}}, error: {code: rule_refused, rule: wrm.armor.golem_armor}}
      - {action: cast, request: {<<: *identify, hp: 1}, error: {code: rule_refused, rule: wrm.casting.blood}}
      - {action: cast, request: {<<: *identify, caster: *bloody, hp: 3}, error: {code: rule_refused, says: at most 2}}
      - {action: cast, request: {<<: *identify, sustain: true}, error: {code: rule_refused, rule: wrm.casting.sustaining}}
      - {action: cast, request: {caster: *mage, spell: levitation, enhancement: 1}, error: {code: rule_refused, rule: wrm.casting.enhancement}}
      - {action: cast, request: {caster: *mage, spell: levitation, targets: [*dummy]}, error: {code: rule_refused, says: only its caster}}
      - {action: cast, request: {caster: *mage, spell: return_life, targets: [*dummy]}, error: {code: rule_refused, says: alive}}
      - {action: cast, request: {caster: *mage, spell: healing_hand, targets: [{<<: *dummy, hp: 0, conditions: [{name: dead}]}]},
         error: {code: rule_refused, rule: wrm.condition.dead}}
      - {action: cast, request: {caster: *mage, spell: return_life, targets: [{<<: *dummy, hp: 0, conditions: [{name: risen}]}]},
         error: {code: rule_refused, rule: wrm.condition.risen}}
      - {action: cast, request: {<<: *identify, spread: 3}, error: {code: invalid_request, pointer: /spread}}
  - name: Armored Caster stacks, down to no penalty
    action: cast
    request: {<<: *identify, caster: {<<: *mage, armor: scale, shield: large_shield, talents: [armored_caster, armored_caster]}}
    faces: [1]
    outcome: {cost: 4}
    then:
      - {action: cast, request: {<<: *identify, caster: {<<: *mage, armor: leather, talents: [armored_caster]}}, faces: [1], outcome: {cost: 2}}
  - name: Enhancement with no talent for magic
    action: cast
    request: &light {caster: *dwarf, spell: sense_magic, enhancement: 2}
    faces: [6, 5]
    outcome: {total: 11, cost: 4, measures: [{name: radius_yards, value: 5}]}
    then:
      - {action: cast, house: {options: {no_talent_enhancement: from_doubled}}, request: *light, faces: [1, 1], outcome: {cost: 4}}
      - {action: cast, request: {<<: *light, spell: identify}, faces: [1, 1], outcome: {cost: 8}}
      - {action: cast, house: {options: {no_talent_enhancement: doubled}}, request: *light, faces: [1, 1], outcome: {cost: 6}}
  - name: No talent, and exceptional too
    action: cast
    request: &both {<<: *identify, caster: {<<: *dwarf, talents: ["exceptional_attribute:mage"]}}
    faces: [3]
    outcome: {total: 9, cost: 4}
    then:
      - {action: cast, house: {options: {no_talent_with_exceptional: lowest}}, request: *both, faces: [2, 5], outcome: {total: 8}}
      - {action: cast, house: {options: {no_talent_with_exceptional: highest}}, request: *both, faces: [2, 5], outcome: {total: 11}}
  - name: A touch attack costs mana even if it misses
    action: cast
    request: &frost {caster: *mage, spell: frostburn, enhancement: 1, targets: [*dummy]}
    faces: [1, 5]
    outcome: {success: true, damage: 0, targets: [{hit: false, total: 7, difficulty: 8}]}
    changes: {caster: {/mana: 10}}
    exact: true
    then:
      - {action: cast, request: *frost, faces: [1, 6, 4], outcome: {damage: 3}}
  - name: Stasis stops acting and being attacked
    action: cast
    request: {caster: *mage, spell: stasis, enhancement: 1, targets: [*dummy], willing: true}
    faces: [4]
    sheets: {targets.0: {conditions: [{name: stasis, seconds: 7200}]}}
    then:
      - {action: attack, request: {attacker: *dummy, target: $targets.0, weapon: axe}, error: {code: rule_refused, rule: wrm.spell.stasis}}
      - {action: attack, request: {attacker: $targets.0, target: *dummy, weapon: axe}, error: {code: rule_refused, rule: wrm.spell.stasis}}
  - name: Chain Lightning rolls once for three targets
    action: cast
    request: &chain
      caster: {<<: *mage, talents: [channeller]}
      spell: chain_lightning
      targets: [*dummy, {<<: *dummy, talents: [tough_as_nails]}, "npc:skeleton"]
      use: [channeler]
    faces: [3, 1]
    outcome: {damage: 25, targets: [{damage: 9}, {damage: 7}, {damage: 9, felled: true}]}
    exact: true
    then:
      - {action: cast, request: {<<: *chain, spread: 6}, error: {code: rule_refused, says: within 5}}
      - {action: cast, request: {<<: *chain, targets: [*dummy, *dummy, *dummy, *dummy]}, error: {code: rule_refused}}
  - name: Firebolt's levels are shared out
    action: cast
    request: &fire {caster: *mage, spell: firebolt, enhancement: 3, enhance: {radius_yards: 1}, targets: [*dummy], spread: 10}
    faces: [6, 1, 1, 1]
    outcome: {cost: 10, difficulty: 12, damage: 7, measures: [{name: damage, value: 4}, {name: radius_yards, value: 5}]}
    then:
      - {action: cast, request: {<<: *fire, enhance: {radius: 1}}, error: {code: invalid_request, says: radius_yards}}
      - {action: cast, request: {<<: *fire, enhance: {damage: 4}}, error: {code: invalid_request, pointer: /enhance}}
  - name: Magic Armor takes hits whole until it breaks
    action: cast
    request: {caster: *mage, spell: magic_armor, enhancement: 1}
    faces: [2]
    sheets: {caster: {conditions: [{ward: 8}]}}
    then:
      - {action: attack, request: {attacker: *dummy, target: $caster, weapon: axe}, faces: [2, 5], exact: true,
         outcome: {damage: 0, blows: [{absorbed: 5}]}, sheets: {target: {conditions: [{ward: 3}]}}}
      - {action: attack, request: {attacker: *dummy, target: $target, weapon: axe}, faces: [2, 5], changes: {target: {/conditions: []}}}
  - name: Enchant Weapon lasts for the combat
    action: cast
    request: {caster: *mage, spell: enchant_weapon, enhancement: 1, targets: [*dummy]}
    faces: [4]
    sheets: {targets.0: {conditions: [{strength: 3}]}}
    then:
      - {action: attack, request: {attacker: $targets.0, target: *dummy, weapon: axe}, faces: [1, 1], outcome: {total: 8, damage: 4}}
      - {action: pass_time, request: {actors: [$targets.0], end_combat: true}, changes: {actors.0: {/conditions: []}}}
  - name: Sustaining costs upkeep and a point on checks
    action: cast
    request: {caster: *mage, spell: levitation, sustain: true}
    faces: [1]
    sheets: {caster: {mana: 10, conditions: [{seconds: 180, sustained: true}]}}
    then:
      - {action: check, request: {actor: $caster, attribute: rogue, difficulty: 5}, faces: [3], outcome: {total: 4}}
      - {action: dismiss, request: {actor: $caster, spell: levitation}, changes: {actor: {/conditions: []}}}
      - {action: pass_time, request: {actors: [$caster], minutes: 3}, outcome: {actors: [{upkeep: 0, ended: []}]}}
      - {action: pass_time, request: {actors: [$actors.0], minutes: 1, rounds: 1}, sheets: {actors.0: {mana: 8, conditions: [{seconds: 54}]}}}
      - {action: pass_time, request: {actors: [$actors.0], minutes: 60}, outcome: {actors: [{upkeep: 8, ended: [levitation]}]}}
  - name: Magic Light can flash
    action: cast
    request: {caster: *mage, spell: magic_light, enhancement: 1, enhance: {flash: 1}, targets: [*dummy]}
    faces: [1, 6]
    sheets: {caster: {conditions: [{seconds: 3600}]}, targets.0: {conditions: [{name: blinded, seconds: 36}]}}
  - name: The other spells
    action: cast
    request: {caster: *mage, spell: telekinesis, enhancement: 2}
    faces: [1]
    outcome: {cost: 3, measures: [{name: minutes, value: 1}, {name: kilograms, value: 3}]}
    then:
      - {action: cast, request: {caster: *mage, spell: create_food_and_water}, faces: [1], outcome: {cost: 2, measures: [{value: 1}]}}
      - {action: cast, request: {caster: {<<: *mage, hp: 1}, spell: healing_light, enhancement: 1, targets: ["role:caster"]},
         faces: [2, 3], changes: {caster: {/hp: 6, /mana: 9}}}
      - {action: cast, request: {caster: *mage, spell: summon_earth_elemental, modifier: 1}, faces: [6],
         outcome: {cost: 8, difficulty: 13, summoned: "npc:earth_elemental"}}
      - {action: cast, request: {caster: *mage, spell: magic_step, enhancement: 1, modifier: 2}, faces: [6], outcome: {measures: [{value: 20}]}}
      - {action: cast, request: {caster: *mage, spell: phantom_steed, modifier: 1}, faces: [6], sheets: {caster: {conditions: [{seconds: 86400}]}}}
      - {action: cast, request: {caster: *mage, spell: use_moongate, modifier: 1}, faces: [6],
         sheets: {caster: {conditions: [{seconds: 120}, {seconds: 21600}]}}}
      - {action: cast, request: {caster: $caster, spell: use_moongate}, error: {code: rule_refused, rule: wrm.condition.moongate_spent}}
  - name: An implement is charged at 2 for 1, and pays for its spells
    action: charge
    request: &charge {caster: {<<: *mage, implement: {level: 2}}, mana: 3, spells: [identify]}
    outcome: {cost: 6, stored: 3}
    then:
      - {action: cast, request: {caster: $caster, spell: identify, enhancement: 1, from_implement: true}, faces: [1],
         outcome: {total: 9}, changes: {caster: {/mana: 5, /implement/mana: 1}}}
      - {action: cast, request: {caster: $caster, spell: identify, from_implement: true}, error: {code: rule_refused, rule: wrm.implement}}
      - {action: charge, request: {<<: *charge, spells: [firebolt]}, error: {code: rule_refused, says: add up to 2}}
      - {action: charge, request: {<<: *charge, mana: 7}, error: {code: rule_refused, says: takes 14}}
      - {action: charge, request: {<<: *charge, mana: 21}, error: {code: rule_refused, says: at most 20}}
  - name: Low magic needs the Spellcaster talents
    action: cast
    house: {options: {low_magic: true}}
    request: {caster: *mage, spell: sense_magic}
    error: {code: rule_refused, rule: wrm.low_magic}
    then:
      - {action: cast, request: {caster: {<<: *mage, talents: [spellcaster]}, spell: sense_magic}, faces: [1], outcome: {success: true}}
      - {action: cast, request: {caster: $caster, spell: identify}, error: {code: rule_refused, rule: wrm.low_magic}}
      - {action: advance, request: {actor: $caster, talent: advanced_spellcaster}, outcome: {gained: 1}}
      - {action: cast, request: {caster: $actor, spell: identify}, faces: [1], outcome: {success: true}}
      - {action: advance, request: {actor: *mage, talent: blood_mage}, error: {code: rule_refused, rule: wrm.low_magic}}
  - name: A ritual takes mana and then blood, and only on a success
    action: ritual
    request: &pooled {<<: *rite, participants: [{actor: *mage, mana: 1, hp: 1}, {actor: *bloody, mana: 1, hp: 5}]}
    faces: [2]
    outcome: {payments: [{mana: 1, hp: 1, worth: 2}, {mana: 1, hp: 1, worth: 2}]}
    sheets: {participants.0: {mana: 11, hp: 7}, participants.1: {mana: 11, hp: 7}}
    then:
      - {action: ritual, request: *pooled, faces: [1], outcome: {payments: [{worth: 0}, {worth: 0}]}, changes: {}}
      - {action: ritual, house: {options: {sacrifice_yield: all_blood}}, request: *pooled, faces: [2],
         outcome: {payments: [{hp: 1, worth: 3}, {hp: 0, worth: 1}]}}
  - name: Rituals that are refused
    action: ritual
    request: {<<: *rite, participants: [{actor: *mage, mana: 1}, {actor: *dummy, mana: 2}]}
    error: {code: rule_refused, rule: wrm.ritual.pool, says: 1 short}
    then:
      - {action: ritual, request: {spell: sense_magic, minutes: 1, participants: [{actor: *mage}, &one {actor: *dummy}, *one, *one]},
         error: {code: rule_refused, rule: wrm.ritual.participants}}
      - {action: ritual, request: {<<: *rite, participants: [{actor: *mage}, {actor: "role:participants.0"}]},
         error: {code: rule_refused, says: twice}}
      - {action: ritual, request: {<<: *rite, participants: [{actor: *mage, hp: 1}]}, error: {code: rule_refused, rule: wrm.ritual.blood}}
      - {action: ritual, request: {<<: *rite, participants: [{actor: *bloody, hp: 8}]}, error: {code: rule_refused, rule: wrm.ritual.blood}}
      - {action: ritual, request: {<<: *rite, participants: [{actor: *bloody, sacrifice: true}]},
         error: {code: rule_refused, rule: wrm.ritual.sacrifice}}
      - {action: ritual, request: {<<: *rite, participants: [{actor: *bloody}, &victim {actor: *dummy, sacrifice: true}, *victim]},
         error: {code: rule_refused, rule: wrm.ritual.sacrifice}}
      - {action: ritual, request: {<<: *rite, participants: [{actor: *mage}, *victim]}, error: {code: rule_refused, says: Blood Mage}}
  - name: What a sacrifice yields, even when the ritual fails
    action: ritual
    request: &killing {<<: *rite, participants: [{actor: *bloody}, *victim]}
    faces: [1]
    outcome: {success: false, payments: [{worth: 0}, {hp: 10, mana: 0, worth: 20}]}
    sheets: {participants.1: {hp: 0}}
    then:
      - {action: ritual, house: {options: {sacrifice_yield: hp_and_mana}}, request: *killing, faces: [1],
         outcome: {payments: [{worth: 0}, {mana: 4, worth: 28}]}}
      - {action: ritual, house: {options: {sacrifice_yield: mana}}, request: *killing, faces: [1], outcome: {payments: [{worth: 0}, {worth: 8}]}}
  - name: A helper with no talent for magic
    action: ritual
    request: &helped {<<: *rite, participants: [{actor: *mage, mana: 0}, {actor: *dwarf}]}
    faces: [2]
    outcome: {cost: 4, payments: [{mana: 0}, {mana: 4}]}
    then:
      - {action: ritual, request: {<<: *rite, participants: [{actor: *dwarf}]}, faces: [2, 6], outcome: {cost: 8, total: 8}}
      - {action: ritual, house: {options: {no_talent_in_ritual: half}}, request: *helped, faces: [2],
         outcome: {cost: 4, payments: [{mana: 0}, {mana: 8, worth: 4}]}}
      - {action: ritual, house: {options: {no_talent_in_ritual: anyone}}, request: *helped, faces: [2],
         outcome: {cost: 8, payments: [{mana: 0}, {mana: 8, worth: 8}]}}
  - name: Channeller is not spent on a spell that Fate turns into a miss
    action: cast
    request:
      caster: {<<: *mage, talents: [channeller]}
      spell: lightning_bolt
      use: [channeller]
      targets: [*dummy]
      spends: [{actor: targets.0, spend: fate_survive}]
    faces: [1, 2] # 1 + 6 makes 7, and 2 + 2 + 6 would take all 10 HP
    outcome: {success: true, damage: 0, targets: [{hit: false}]}
    changes: {caster: {/mana: 10}, targets.0: {/fate: 3}}
