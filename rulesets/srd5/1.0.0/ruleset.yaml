id: srd5
version: 1.0.0
name: Fifth edition combat
description: The combat core of the fifth-edition SRD 5.1. It has no classes and no spell lists.
credit: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
origin: published

define:
  options:
    monsters_die_at_zero: {default: true, text: "A monster dies at 0 hit points, and makes no death saves."}

  types:
    ability: {among: [strength, dexterity, constitution, intelligence, wisdom, charisma]}
    score: {default: 10, min: 1, max: 30}
    damage_type:
      among: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
    metal: {among: [silvered, adamantine]}
    edge: {among: [none, advantage, disadvantage], default: none}
    damage:
      text: Dice of one type of damage.
      fields:
        dice: {type: dice, text: "With any modifier, as 1d8+3."}
        type: {type: damage_type, text: Its type.}
        save: {type: ability, optional: true, text: "On an attack, the save that a target makes against this part alone."}
        dc: {optional: true, text: "Of that save. Default: 10."}
        half: {type: bool, optional: true, text: "Whether that save halves it, as it does by default. If not, it stops all of it."}
    weapon:
      text: One way to attack.
      fields:
        name: {type: text, text: What to call it.}
        bonus: {default: 0, text: Added to the attack roll.}
        damage: {list_of: damage, text: What a hit does.}
        ranged: {default: false, text: It is made from more than 5 feet away.}
        magical: {default: false, text: It is a spell or a magic weapon.}
        metal: {type: metal, optional: true, text: What it is made of.}

  kinds:
    skill:
      ability: {type: ability, text: The one that it goes with.}
    armament:
      die: {type: dice, text: Its damage.}
      type: {type: damage_type, text: The type of that.}
      abilities: {list_of: ability, default: [strength], text: Those that it can be used with.}
      ranged: {default: false, text: It is a ranged weapon.}
    power:
      save: {type: ability, text: The save that each target makes.}
      dc: {type: int, text: Of that save.}
      damage: {list_of: damage, text: Rolled once for all the targets.}
      half: {default: true, text: "Whether the save halves the damage. If not, it stops all of it."}
      inflicts: {type: condition, optional: true, text: What a failed save also brings.}
      rounds: {optional: true, min: 1, text: How long that lasts.}
      recharge: {optional: true, min: 1, max: 6, text: "Once used, it comes back on a d6 of this or more, or with a rest."}
      once_per: {among: [short_rest, long_rest], optional: true, text: "Once used, it comes back with this."}
    condition:
      attacks: {type: edge, text: What its own attack rolls have.}
      attacked_near: {type: edge, text: What attack rolls against it have from within 5 feet.}
      attacked_far: {type: edge, text: What they have from further off.}
      hinders_checks: {default: false, text: Its ability checks have disadvantage.}
      hinders_dexterity_saves: {default: false, text: Its Dexterity saves have disadvantage.}
      fails_physical_saves: {default: false, text: Its Strength and Dexterity saves fail.}
      defenseless: {default: false, text: A hit on it from within 5 feet is critical.}

  sheet:
    abilities:
      text: The six scores.
      fields: {strength: score, dexterity: score, constitution: score, intelligence: score, wisdom: score, charisma: score}
    armor_class: {default: 10, min: 0, text: What an attack roll must reach.}
    max_hp: {start: "max(1, hp) if given(hp) else 10", min: 1, text: "Default: its hit points, or else 10."}
    hp: {start: max_hp, min: 0, text: "Its hit points now. Default: all of them."}
    temporary_hp: {default: 0, min: 0, text: Lost before its own.}
    saves: {map_of: int, text: "By ability, the whole bonus of each save that it is proficient in."}
    skills: {map_of: int, text: "By skill, the whole bonus of each that it is proficient in."}
    attacks: {list_of: weapon, text: What it can attack with.}
    multiattacks:
      text: The sets of attacks that it can make as one action.
      list_of:
        text: Some attacks that are one action.
        fields:
          name: {default: Multiattack, text: What to call it.}
          attacks: {list_of: text, text: "The names of its attacks, once for each that is made."}
    powers: {list_of: power, text: "What it can do that calls for a save, such as a breath."}
    spent: {list_of: text, text: The names of the powers that are used up.}
    resistances: {list_of: damage_type, text: The types of damage that are halved.}
    vulnerabilities: {list_of: damage_type, text: Those that are doubled.}
    immunities: {list_of: damage_type, text: Those that do nothing.}
    nonmagical_resistances: {list_of: damage_type, text: Those that are halved from an attack that is not magical.}
    nonmagical_immunities: {list_of: damage_type, text: Those that do nothing from one.}
    bypassed_by: {type: metal, optional: true, text: What counts as magical against it.}
    condition_immunities: {list_of: text, text: The conditions that it cannot come under.}
    hit_die: {type: dice, default: 1d8, text: One of its Hit Dice.}
    max_hit_dice: {default: 1, min: 0, text: How many it has.}
    hit_dice: {start: max_hit_dice, min: 0, text: "How many are unspent. Default: all."}
    exhaustion: {start: 0, min: 0, max: 6, text: Its level of exhaustion.}
    death_successes: {start: 0, min: 0, max: 3, text: Death saves passed.}
    death_failures: {start: 0, min: 0, max: 3, text: Death saves failed.}
    monster: {default: false, text: "It is no player's character, and may die at 0 hit points."}

  derived:
    defense: armor_class
    hp_limit: max_hp // 2 if exhaustion >= 4 else max_hp
    dead: "'dead' in conditions or exhaustion == 6 or death_failures == 3"
    attack_modifier: 0
    damage_modifier: 0
    check_modifier: 0
    save_modifier: 0

  pools:
    health: {name: Hit points, field: hp, max: hp_limit, harm: hurt, restore: heal}
    temporary_hp: {name: Temporary hit points, restore: shield}
    hit_dice: {name: Hit Dice, max: max_hit_dice}
    exhaustion: {max: 6}
  stats: [abilities, defense]
  down: hp == 0 or dead
  immune_to: condition_immunities
  legal:
    - require: not monster
      refusal: A monster is no player's character.
    - require: all(all(made in attacks for made in several.attacks) for several in multiattacks)
      refusal: A multiattack names an attack that is not on the sheet.
  advised:
    - {require: len(attacks) > 0, refusal: It has no attack.}
  building:
    steps:
      - name: Abilities
        text: Set these first, as your GM says. 10 is average, and each 2 points more add 1 to a roll.
        offer: [abilities]
      - name: Defenses
        text: >-
          There are no classes here, so copy these from yours. At first level, hit points are the Hit Die's highest face plus the
          Constitution modifier. With no armor, armor class is 10 plus the Dexterity modifier.
        offer:
          - {field: hp, label: Hit points, text: When unhurt.}
          - armor_class
          - {field: hit_die, label: Hit Die}
          - {field: max_hit_dice, label: Number of Hit Dice}
      - name: Attacks
        text: >-
          A weapon comes with the ability's modifier as it is now, and a first-level proficiency bonus of +2. If either changes,
          change its numbers. Add a spell attack as another attack.
        offer:
          - field: attacks
            from: armament
            value:
              bonus: 2 + (max(abilities[one] for one in entry.abilities) - 10) // 2
              damage: [{dice: "{entry.die}{(max(abilities[one] for one in entry.abilities) - 10) // 2:+}", type: "{entry.type}"}]
              ranged: entry.ranged
            own: Another attack
            new: {bonus: 2, damage: [{dice: 1d6, type: bludgeoning}], ranged: false}
      - name: Saves
        text: &proficient Take those that your character is proficient in. Each comes with the ability's modifier as it is now, and +2.
        offer: [{field: saves, label: Bonus, from: ability, value: "2 + (abilities[entry] - 10) // 2"}]
      - name: Skills
        text: *proficient
        offer: [{field: skills, label: Bonus, from: skill, value: "2 + (abilities[entry.ability] - 10) // 2"}]
      - name: Belongings
        offer: [{field: money, label: Gold}, {field: items, own: New item}]
  initiative: initiative
  each_round: recharge
  example:
    name: Mira
    abilities: {strength: 16, dexterity: 12, constitution: 14}
    armor_class: 16
    hp: 12
    attacks: [{name: Longsword, bonus: 5, damage: [{dice: 1d8+3, type: slashing}]}]
    multiattacks: [{attacks: [Longsword, Longsword]}]
    powers: [{name: Wand of sparks, save: dexterity, dc: 12, damage: [{dice: 2d6, type: lightning}], recharge: 6}]
    spent: [Wand of sparks]

  procedures:
    advantage:
      name: Advantage and disadvantage
      text: With advantage keep the higher of two d20s, and with disadvantage the lower. Any of each together cancel.
      takes: {actor: actor, advantage: bool, disadvantage: bool}
      gives: {die: dice}
      steps:
        - let: {die: "'1d20' if advantage == disadvantage else '2d20kh1' if advantage else '2d20kl1'"}
        - if: advantage or disadvantage
          trace: "{'Advantage and disadvantage cancel' if advantage == disadvantage else 'Has advantage' if advantage else 'Has disadvantage'}"

    exhaustion:
      text: From level 1 checks have disadvantage, and from 3 attacks and saves. At 4 the hit point maximum is halved, and 6 is death.
      assumed: ["Speed, which levels 2 and 5 reduce, is the GM's to track."]

    ability_check:
      text: Roll a d20 and add the ability's modifier, which is half of how far its score is above 10, rounded down.
      takes: {actor: actor, bonus: int, advantage: false, disadvantage: false}
      gives: {total: int}
      steps:
        - each: "[one for one in actor.conditions if one.hinders_checks]"
          as: state
          steps: [{let: {disadvantage: true}, rule: state, trace: "{state}: disadvantage"}]
        - {if: actor.exhaustion >= 1, let: {disadvantage: true}, rule: exhaustion, trace: "Exhausted: disadvantage"}
        - do: advantage
        - {roll: die, plus: bonus + actor.check_modifier, as: total, for: check}

    saving_throw:
      text: Roll a d20 and add the save's bonus, or else the ability's modifier. It succeeds if it reaches the DC.
      takes: {actor: actor, ability: ability, dc: {optional: true}, advantage: false, disadvantage: false}
      gives: {saved: bool, save_total: {optional: true}}
      steps:
        - each: actor.conditions
          as: state
          steps:
            - if: state.fails_physical_saves and ability in ['strength', 'dexterity']
              stop: true
              rule: state
              trace: "{state}: the save fails"
            - if: state.hinders_dexterity_saves and ability == 'dexterity'
              let: {disadvantage: true}
              rule: state
              trace: "{state}: disadvantage"
        - if: actor.hp == 0 and ability in ['strength', 'dexterity']
          stop: true
          trace: "Unconscious: the save fails"
        - {if: actor.exhaustion >= 3, let: {disadvantage: true}, rule: exhaustion, trace: "Exhausted: disadvantage"}
        - do: advantage
        - let:
            bonus: actor.saves[ability] if ability in actor.saves else (actor.abilities[ability] - 10) // 2
        - {roll: die, plus: bonus + actor.save_modifier, as: save_total, for: save}
        - if: given(dc)
          let: {saved: save_total >= dc}
          trace: "{save_total} against DC {dc} {'succeeds' if saved else 'fails'}"

    resistance:
      name: Resistance, vulnerability and immunity
      text: After all else, resistance halves damage, rounding down, and then vulnerability doubles it. Immunity stops it.
      assumed: [Each part of an attack's damage is halved and rounded by itself.]
      takes: {target: actor, amount: int, type: damage_type, mundane: false}
      gives: {taken: int}
      steps:
        - let: {taken: "max(0, amount)", stone: "'petrified' in target.conditions"}
        - if: type in target.immunities or (mundane and type in target.nonmagical_immunities) or (stone and type == 'poison')
          then: [{let: {taken: 0}}, {stop: true, trace: "Is immune to {type} damage"}]
        - if: type in target.resistances or (mundane and type in target.nonmagical_resistances) or stone
          let: {taken: taken // 2}
          trace: "Resists {type} damage: {taken}"
        - if: type in target.vulnerabilities
          let: {taken: taken * 2}
          trace: "Is vulnerable to {type} damage: {taken}"

    hurt:
      name: Damage
      text: >-
        Temporary hit points go first. At 0 a character falls unconscious, or dies if what is left over reaches their
        maximum. Damage at 0 is a failed death save, or two from a critical hit.
      assumed: [Damage that temporary hit points take is no failed death save.]
      takes: {target: actor, amount: int, critical: false, knock_out: false}
      steps:
        - let: {absorbed: "min(amount, target.temporary_hp) if target.temporary_hp > 0 else 0"}
        - change: {target.temporary_hp: target.temporary_hp - absorbed}
        - let: {left: amount - absorbed, had: target.hp}
        - {if: target.dead or left <= 0, stop: true}
        - change: {target.hp: had - left}
        - {if: left < had, stop: true}
        - if: knock_out and had > 0
          then: [{do: fall}, {add_condition: stable}, {stop: true, say: "{target} is knocked out."}]
        - if: left - had >= target.hp_limit or (target.monster and options.monsters_die_at_zero)
          then: [{do: die}, {stop: true}]
        - if: had > 0
          then: [{do: fall}, {stop: true, say: "{target} falls unconscious."}]
        - remove_condition: stable
        - change: {target.death_failures: target.death_failures + (2 if critical else 1)}
        - {if: target.dead, do: die}

    fall:
      name: Falling unconscious
      text: Whoever falls unconscious also falls prone.
      takes: {target: actor}
      steps: [{add_condition: unconscious}, {add_condition: prone, trace: Drops at 0 hit points}]

    die:
      name: Death
      text: The dead neither act nor regain hit points.
      takes: {target: actor}
      steps:
        - remove_condition: unconscious
        - remove_condition: stable
        - {add_condition: dead, trace: Dies, say: "{target} dies."}

    heal:
      name: Healing
      text: Hit points come back up to the maximum. Any at all end dying, and the unconsciousness that came with it.
      takes: {target: actor, amount: int}
      steps:
        - {if: target.dead, stop: true, trace: The dead regain nothing}
        - {if: amount <= 0, stop: true}
        - if: target.hp == 0
          then:
            - remove_condition: unconscious
            - remove_condition: stable
            - change: {target.death_successes: 0, target.death_failures: 0}
        - change: {target.hp: "min(target.hp_limit, target.hp + amount)"}

    shield:
      name: Temporary hit points
      text: New temporary hit points do not add to old ones.
      assumed: [The higher are kept.]
      takes: {target: actor, amount: int}
      steps:
        - change: {target.temporary_hp: "max(target.temporary_hp, amount)"}

    steady:
      name: Becoming stable
      text: A stable character makes no death saves, and starts their count afresh.
      takes: {target: actor}
      steps:
        - change: {target.death_successes: 0, target.death_failures: 0}
        - {add_condition: stable, trace: Is stable, say: "{target} is stable."}

    strike:
      name: Attack rolls
      text: >-
        An attack hits if a d20 and its bonus reach the armor class. A 1 always misses. A 20 is a critical hit, which
        rolls the damage dice twice over.
      assumed: [Damage that a save is made against is not doubled by a critical hit.]
      takes:
        attacker: actor
        target: actor
        attack: weapon
        advantage: bool
        disadvantage: bool
        near: {type: bool, optional: true}
        cover: int
        knock_out: bool
      gives: {hit: bool, critical: bool, total: int, damage: int}
      steps:
        - let: {near: near if given(near) else not attack.ranged, out_cold: target.hp == 0}
        - each: "[one for one in attacker.conditions if one.attacks != 'none']"
          as: state
          steps:
            - let:
                advantage: advantage or state.attacks == 'advantage'
                disadvantage: disadvantage or state.attacks == 'disadvantage'
              rule: state
              trace: "{state}: {state.attacks}"
        - each: target.conditions
          as: state
          steps:
            - let: {edge: state.attacked_near if near else state.attacked_far}
            - if: edge != 'none'
              let: {advantage: advantage or edge == 'advantage', disadvantage: disadvantage or edge == 'disadvantage'}
              rule: state
              trace: "The target is {state}: {edge}"
        - {if: attacker.exhaustion >= 3, let: {disadvantage: true}, rule: exhaustion, trace: "Exhausted: disadvantage"}
        - {do: advantage, with: {actor: attacker, advantage: advantage or out_cold}}
        - let: {bonus: attack.bonus + attacker.attack_modifier, needed: target.defense + cover}
        - {roll: die, plus: bonus, as: total, for: attack}
        - let: {critical: total - bonus == 20, hit: critical or (total >= needed and total - bonus != 1)}
          trace: "{total} against armor class {needed} {'is a critical hit' if critical else 'hits' if hit else 'misses'}"
        - {if: not hit, stop: true, say: "{attacker} misses {target} with {attack}."}
        - if: not critical and near and (out_cold or any(one.defenseless for one in target.conditions))
          let: {critical: true}
          trace: A hit from within 5 feet on a defenseless target is critical
        - let:
            mundane: not (attack.magical or (given(attack.metal) and given(target.bypassed_by) and attack.metal == target.bypassed_by))
            extra: attacker.damage_modifier
        - each: attack.damage
          as: part
          steps:
            - roll: multiplied(part.dice, 2) if critical and not given(part.save) else part.dice
              plus: extra
              as: amount
              for: damage
            - if: given(part.save)
              then:
                - do: saving_throw
                  with: {actor: target, ability: part.save, dc: part.dc if given(part.dc) else 10, advantage: false, disadvantage: false}
                - {if: saved, let: {amount: 0 if given(part.half) and not part.half else amount // 2}}
            - {do: resistance, with: {type: part.type}}
            - let: {damage: damage + taken, extra: 0}
        - say: "{attacker} {'critically hits' if critical else 'hits'} {target} with {attack} for {damage}."
        - {do: hurt, with: {amount: damage, knock_out: knock_out and not attack.ranged}}

    initiative:
      text: Initiative is a Dexterity check.
      assumed: ["On a tie the higher Dexterity goes first, and then whoever joined first."]
      takes: {actor: actor}
      gives: {total: int, dexterity: int}
      steps:
        - let: {dexterity: actor.abilities.dexterity}
        - {do: ability_check, with: {bonus: (dexterity - 10) // 2}, trace: "Initiative: {total}"}

    recharge:
      text: Each round, a power that recharges comes back if a d6 reaches its number.
      assumed: ["The die is rolled as the round starts, and not as the creature's turn does."]
      takes: {actor: actor}
      steps:
        - each: "[one for one in actor.powers if given(one.recharge) and one in actor.spent and not actor.dead]"
          as: power
          steps:
            - {roll: 1d6, as: rolled, for: recharge}
            - if: rolled >= power.recharge
              change: {actor.spent: "[one for one in actor.spent if one != power]"}
              trace: "{power} recharges"

  actions:
    check:
      text: An ability check, with a skill's bonus if the character has one. Name an ability, a skill or both.
      roles: {actor: acts}
      inputs:
        ability: {type: ability, optional: true, text: "Default: the skill's."}
        skill: {type: skill, optional: true, trusted: true, text: The skill that applies.}
        difficulty: &difficulty {optional: true, trusted: true, text: The DC. With none there is a total and no verdict.}
        advantage: &advantage {default: false, text: Something besides its conditions gives advantage.}
        disadvantage: &disadvantage {default: false, trusted: true, text: Something besides them gives disadvantage.}
      outcome:
        total: {type: int, text: The die and the bonus.}
        success: &success {type: bool, optional: true, shown: always, text: Null with no difficulty.}
      move: check
      moves_by: [ability, skill]
      turn: any
      example: {actor: "npc:orc", skill: intimidation, difficulty: 12}
      steps:
        - {require: given(ability) or given(skill), refusal: Name an ability or a skill.}
        - let:
            used: ability if given(ability) else skill.ability
            bonus: (actor.abilities[used] - 10) // 2
          trace: "Its {used} of {actor.abilities[used]} gives {bonus:+}"
        - if: given(skill) and skill.name in actor.skills
          let: {bonus: "bonus + actor.skills[skill.name] - (actor.abilities[skill.ability] - 10) // 2"}
          rule: skill
          trace: "With {skill} that is {bonus:+}"
        - do: ability_check
        - if: given(difficulty)
          then: [{let: {success: total >= difficulty}, say: "{actor} rolls {total} against DC {difficulty}, and {'succeeds' if success else 'fails'}."}]
          else: [{say: "{actor} rolls {total}."}]

    save:
      text: A saving throw.
      roles: {actor: acts}
      inputs:
        ability: {type: ability, text: Which save.}
        difficulty: *difficulty
        advantage: *advantage
        disadvantage: *disadvantage
      outcome:
        total: {optional: true, text: Null if it failed with no roll.}
        success: *success
      move: check
      turn: any
      even_if_unable: true
      steps:
        - {require: not actor.dead, refusal: "{actor} is dead.", rule: die}
        - {do: saving_throw, with: {dc: difficulty}, trace: "A {ability} save"}
        - let: {total: save_total}
        - if: given(difficulty) or not given(total)
          then: [{let: {success: saved}, say: "{actor} {'makes' if saved else 'fails'} the {ability} save."}]
          else: [{say: "{actor} rolls {total}."}]

    attack:
      text: One attack, with its damage.
      roles: {attacker: acts, target: target}
      inputs:
        attack: {from: attacker.attacks, text: "The name of one of its attacks. Default: the first."}
        <<: &circumstances
          advantage: *advantage
          disadvantage: *disadvantage
          near: {type: bool, optional: true, text: "Whether it is within 5 feet. Default: unless the attack is ranged."}
          cover: {default: 0, min: 0, max: 5, trusted: true, text: "2 for half cover, and 5 for three-quarters."}
          knock_out: {default: false, trusted: true, text: A melee hit that drops the target leaves it stable.}
      outcome:
        hit: {type: bool, shown: always, text: Whether it hit.}
        critical: {type: bool, shown: always, text: Whether that was a critical hit.}
        total: {type: int, text: The attack roll.}
        damage: {type: int, shown: always, text: After resistances.}
      move: attack
      steps:
        - {do: strike, trace: "Attacks with {attack}"}

    multiattack:
      text: Several attacks on one target, as one action.
      assumed: [Those that are left when the target goes down are not made.]
      roles: {attacker: acts, target: target}
      inputs:
        multiattack: {from: attacker.multiattacks, text: "The name of one of its multiattacks. Default: the first."}
        <<: *circumstances
      outcome:
        hits: {type: int, shown: always, text: How many hit.}
        total_damage: {type: int, shown: always, text: Of all of them.}
        blows:
          text: Each attack that was made.
          list_of:
            text: One attack.
            fields:
              attack: {type: text, text: Its name.}
              hit: {type: bool, text: Whether it hit.}
              critical: {type: bool, text: Whether that was a critical hit.}
              total: {type: int, text: The attack roll.}
              damage: {type: int, text: After resistances.}
      move: attack
      steps:
        - require: all(made in attacker.attacks for made in multiattack.attacks)
          refusal: "{multiattack} names an attack that {attacker} does not have."
        - let: {was_down: target.down}
          trace: "{multiattack}: {multiattack.attacks}"
        - each: multiattack.attacks
          as: blow
          steps:
            - {if: target.dead or (target.down and not was_down), stop: true}
            - let: {attack: "[one for one in attacker.attacks if one == blow][0]"}
            - do: strike
            - append: blows
            - let: {hits: hits + (1 if hit else 0), total_damage: total_damage + damage}

    power:
      text: A breath, a spell or a trap. Its damage is rolled once, and each target saves for half or for none.
      roles: {actor: acts, targets: targets}
      inputs:
        power: {type: power, from: actor.powers, text: "One of its own, of the ruleset's, or described. Default: its first."}
      outcome:
        failed: {type: int, shown: always, text: How many failed the save.}
        total_damage: {type: int, shown: always, text: To all of them.}
        results:
          text: One for each target.
          list_of:
            text: What it did to one target.
            fields:
              target: {type: text, text: The request's name for it.}
              saved: {type: bool, text: Whether it made the save.}
              damage: {type: int, text: After the save and resistances.}
      move: cast
      example:
        actor: {name: Mage}
        targets: ["npc:orc", "npc:orc"]
        power: {name: Blast of fire, save: dexterity, dc: 13, damage: [{dice: 3d6, type: fire}]}
      steps:
        - {require: power not in actor.spent, refusal: "{power} is used up."}
        - {if: given(power.recharge) or given(power.once_per), change: {actor.spent: "actor.spent + [power.name]"}}
        - let: {rolled: "[0]"}
        - each: power.damage
          as: part
          steps: [{roll: part.dice, as: amount, for: damage}, {let: {rolled: "rolled + [amount]"}}]
        - each: targets
          as: target
          steps:
            - {do: saving_throw, with: {actor: target, ability: power.save, dc: power.dc}}
            - let: {damage: 0, failed: failed + (0 if saved else 1)}
            - repeat: len(power.damage) if power.half or not saved else 0
              as: number
              steps:
                - do: resistance
                  with:
                    amount: rolled[number] // 2 if saved else rolled[number]
                    type: power.damage[number - 1].type
                - let: {damage: damage + taken}
            - say: "{target} {'saves against' if saved else 'fails to save against'} {power}, and takes {damage}."
            - {do: hurt, with: {amount: damage}}
            - {if: given(power.inflicts) and not saved, add_condition: "{power.inflicts}", rounds: power.rounds, who: target}
            - {append: results}
            - let: {total_damage: total_damage + damage}

    death_save:
      text: >-
        At 0 hit points, a d20 of 10 or more is a success. Three make the character stable, and three failures kill.
        A 1 is two failures, and a 20 gives back 1 hit point.
      roles: {actor: acts}
      outcome:
        total: {type: int, text: The die.}
        success: {type: bool, text: Whether it was a success.}
        state: {among: [dying, stable, awake, dead], text: How the character is now.}
      move: heal
      even_if_unable: true
      example: {actor: {name: Mira, hp: 0, max_hp: 12}}
      steps:
        - require: actor.hp == 0 and not actor.dead and 'stable' not in actor.conditions
          refusal: "{actor} is not dying."
        - {do: advantage, with: {advantage: false, disadvantage: actor.exhaustion >= 3}}
        - {roll: die, plus: actor.save_modifier, as: total, for: death save}
        - let: {natural: total - actor.save_modifier, success: natural == 20 or (total >= 10 and natural != 1)}
        - if: natural == 20
          then: [{do: heal, with: {target: actor, amount: 1}}, {let: {state: "'awake'"}}, {stop: true, say: "{actor} comes round."}]
        - if: success
          then: [{change: {actor.death_successes: actor.death_successes + 1}}]
          else: [{change: {actor.death_failures: actor.death_failures + (2 if natural == 1 else 1)}}]
        - say: "Death saves of {actor}: {actor.death_successes} passed, {actor.death_failures} failed."
        - if: actor.dead
          then: [{do: die, with: {target: actor}}, {let: {state: "'dead'"}}]
        - if: actor.death_successes == 3
          then: [{do: steady, with: {target: actor}}, {let: {state: "'stable'"}}]

    stabilize:
      text: A DC 10 Wisdom (Medicine) check makes a dying character stable.
      roles: {actor: acts, target: target}
      outcome:
        total: {type: int, text: The check.}
        success: {type: bool, shown: always, text: Whether it worked.}
      move: heal
      example: {actor: {name: Mira}, target: {name: Tam, hp: 0, max_hp: 9}}
      steps:
        - require: target.hp == 0 and not target.dead and 'stable' not in target.conditions
          refusal: "{target} is not dying."
        - do: ability_check
          with: {bonus: "actor.skills.medicine if 'medicine' in actor.skills else (actor.abilities.wisdom - 10) // 2"}
        - let: {success: total >= 10}
          trace: "{total} against DC 10 {'succeeds' if success else 'fails'}"
        - if: success
          then: [{do: steady}]
          else: [{say: "{actor} fails to stabilize {target}."}]

    come_round:
      text: A stable character regains 1 hit point after 1d4 hours.
      roles: {actor: acts}
      outcome:
        hours: {type: int, text: How long it took.}
      move: rest
      turn: never
      even_if_unable: true
      example: {actor: {name: Mira, hp: 0, max_hp: 12, conditions: [unconscious, stable]}}
      steps:
        - {require: "actor.hp == 0 and 'stable' in actor.conditions and not actor.dead", refusal: "{actor} is not stable."}
        - {roll: 1d4, as: hours}
        - {do: heal, with: {target: actor, amount: 1}, say: "{actor} comes round. It took {hours} h."}

    rest:
      text: >-
        In a short rest, each Hit Die that is spent gives back its roll and the Constitution modifier. A long rest gives
        back all hit points and half of the Hit Dice, takes off a level of exhaustion, and ends temporary hit points.
      assumed:
        - A Hit Die gives back no less than 0, and none is spent once the character is whole.
        - The GM sees to the 24 hours between long rests, and to food and drink.
      roles: {actor: acts}
      inputs:
        length: {among: [short, long], text: Which rest.}
        hit_dice: {optional: true, min: 0, max: 100, trusted: true, text: "The most to spend in a short rest. Default: all."}
      outcome:
        healed: {type: int, text: The hit points that came back.}
      move: rest
      turn: never
      example: {actor: {name: Mira, hp: 4, max_hp: 12}, length: short}
      steps:
        - let: {had: actor.hp, hit_dice: "hit_dice if given(hit_dice) else min(100, actor.hit_dice)"}
        - {require: "length == 'long' or hit_dice <= actor.hit_dice", refusal: "{actor} has only {actor.hit_dice} Hit Dice."}
        - wait: 4800 if length == 'long' else 600
        - if: length == 'long'
          then:
            - change:
                actor.exhaustion: actor.exhaustion - 1
                actor.hp: actor.hp_limit
                actor.temporary_hp: 0
                actor.hit_dice: "min(actor.max_hit_dice, actor.hit_dice + max(1, actor.max_hit_dice // 2))"
                actor.spent: "[]"
          else:
            - change:
                actor.spent: "[one.name for one in actor.powers if one in actor.spent and given(one.once_per) and one.once_per == 'long_rest']"
            - repeat: hit_dice
              as: spent
              steps:
                - if: actor.hp < actor.hp_limit
                  then:
                    - {roll: actor.hit_die, plus: (actor.abilities.constitution - 10) // 2, as: amount, for: hit die}
                    - change: {actor.hit_dice: actor.hit_dice - 1}
                    - {do: heal, with: {target: actor}}
        - let: {healed: actor.hp - had}
          trace: A {length} rest
          say: "{actor} takes a {length} rest, and regains {healed} hit points."
