id: cairn
version: 1.0.0
name: Cairn
description: The core rules of Cairn, second edition, with its marketplace and twenty of its monsters.
credit: >-
  This work is adapted from Cairn, second edition, by Yochai Gal (https://github.com/yochaigal/cairn), whose text is
  licensed under CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/). The rules are reworded and abridged, and
  this adaptation is under the same license.
origin: published

define:
  options:
    impaired_and_enhanced:
      among: [cancel, impaired, enhanced]
      default: cancel
      text: "What comes of an attack that is both: they cancel, or the one that is named wins."
    unarmed_can_be_enhanced: {default: false, text: "An enhanced unarmed attack rolls a d12. If not, it is always a d4."}
    monsters_die_of_critical_damage: {default: true, text: "If not, a monster is left dying, as a player's character is."}
    stabilized_can_act: {default: false, text: "Being stabilized ends critical damage. If not, the next rest does."}

  types:
    attribute: {among: [strength, dexterity, willpower]}
    score: {default: 10, min: 0}
    slots: {default: 1, min: 0, text: "What one fills: 0 if it is petty, and 2 if it is bulky."}

  kinds:
    weapon:
      damage: {type: dice, text: "Its die. A pair, such as d8+d8, is 2d8kh1."}
      blast: {default: false, text: It strikes everyone in an area.}
      ignores_armor: {default: false, text: Armor takes nothing off it.}
      critical_loss: {type: dice, optional: true, text: What a target of its critical damage also loses.}
      critical_attribute: {type: attribute, default: strength, text: What that comes off.}
      slots: slots
    armor:
      slots: slots
    gear:
      slots: slots
      uses: {optional: true, min: 1, text: How often one can be used before it is gone.}
      magic: {among: [spellbook, scroll, relic], optional: true, text: How it casts a spell.}
    condition:
      deprives: {default: false, text: Whoever has it is deprived.}
      downs: {default: false, text: Whoever has it is out of the fight.}
  carried: [weapon, armor, gear]

  sheet:
    attributes:
      text: The three scores as they are now.
      fields: {strength: score, dexterity: score, willpower: score}
    max_strength: {start: attributes.strength, min: 0, text: "Default: its STR."}
    max_dexterity: {start: attributes.dexterity, min: 0, text: "Default: its DEX."}
    max_willpower: {start: attributes.willpower, min: 0, text: "Default: its WIL."}
    max_hp: {start: "max(1, hp) if given(hp) else 3", min: 1, text: "Default: its HP, or else 3."}
    hp: {start: max_hp, min: 0, text: "Its Hit Protection now. Default: all of it."}
    armor: {default: 0, min: 0, text: "Its own Armor, to which what it wears adds."}
    fatigue: {start: 0, min: 0, max: 10, text: Each fills a slot.}
    attacks: {list_of: weapon, text: "Weapons that fill no slot, such as a monster's."}
    unarmed:
      text: How it fights with nothing in hand.
      fields: {weapon: {type: weapon, default: unarmed, text: One of the ruleset's.}}
    petty: {list_of: text, text: The names of its free-text items that fill no slot.}
    used: {map_of: int, text: "By item, the uses that are gone from the one that is open."}
    dying: {default: false, text: "It needs aid, and dies when its Last Hour ends."}
    background: {type: text, optional: true, text: What it was before.}
    age: {optional: true, min: 0, text: In years.}
    monster: {default: false, text: "It is on the GM's side, takes no scars and has morale."}
    detachment: {default: false, text: It is a large group that fights as one.}

  derived:
    protection: armor
    total_armor: max(0, min(3, protection))
    listed_slots: >-
      sum(one.slots * one.count for one in carried.weapon) + sum(one.slots * one.count for one in carried.armor)
      + sum(one.slots * one.count for one in carried.gear)
    other_slots: sum(max(1, one.weight) * one.count for one in carried.other if one not in petty)
    slots_used: listed_slots + other_slots + fatigue + (1 if money >= 100 else 0)
    hp_limit: 0 if slots_used >= 10 or 'panicked' in conditions else max_hp
    deprived: any(one.deprives for one in conditions)
    dead: attributes.strength == 0 or 'dead' in conditions
    paralyzed: attributes.dexterity == 0 and (max_dexterity > 0 or not monster)
    delirious: attributes.willpower == 0 and (max_willpower > 0 or not monster)
    weapons: >-
      attacks + [one for one in carried.weapon if one.equipped] + [one for one in carried.weapon if not one.equipped]
      + [unarmed.weapon]

  pools:
    health: {name: HP, field: hp, max: hp_limit, harm: hurt, restore: heal}
    strength: {name: STR, field: attributes.strength, max: max_strength, harm: lose_strength, restore: regain_strength}
    dexterity: {name: DEX, field: attributes.dexterity, max: max_dexterity, restore: regain_dexterity}
    willpower: {name: WIL, field: attributes.willpower, max: max_willpower, restore: regain_willpower}
    fatigue: {max: 10, restore: tire}
  stats: [attributes, total_armor, slots_used]
  down: dead or paralyzed or delirious or any(one.downs for one in conditions)
  legal:
    - require: not monster and not detachment
      refusal: A monster or a detachment is no player's character.
    - require: all(one >= 3 and one <= 18 for one in [max_strength, max_dexterity, max_willpower])
      refusal: A new character's attributes are each from 3 to 18.
    - require: max_hp <= 6
      refusal: A new character has at most 6 HP.
    - require: slots_used <= 10
      refusal: No one can fill more than 10 slots.
    - require: len(attacks) == 0 and unarmed.weapon == 'unarmed'
      refusal: A new character's weapons go among its items, and unarmed it rolls a d4.
  advised:
    - {require: len(carried.weapon) > 0, refusal: "It has no weapon, so it attacks with a d4."}
    - {require: slots_used != 10, refusal: "With all 10 slots filled, its HP is 0."}
  building:
    roll: roll_character
    steps:
      - name: Attributes
        text: Roll these, or type in what you rolled at the table. You may then swap two attributes.
        offer: [attributes, {field: hp, label: HP, text: Hit Protection.}, {field: money, label: Gold}, background, age]
      - name: Weapons
        text: &gear >-
          In the book, gear comes with the background. Those lists are not here, so take what yours gives, or what your GM
          allows. The allowance is our own, and binds only in a strict campaign. With all 10 slots filled, HP is 0.
        offer: [{field: items, from: weapon, without: [unarmed]}]
      - {name: Armor, text: *gear, offer: [{field: items, from: armor}]}
      - {name: Gear, text: *gear, offer: [{field: items, from: gear, own: Something else}]}
  initiative: initiative
  each_round: bleed
  round_seconds: 10
  example:
    name: Moss
    attributes: {strength: 12, dexterity: 11, willpower: 9}
    hp: 4
    items: [sword, shield, bandages, spellbook]
    money: 12

  procedures:
    saving_throw:
      name: Saves
      text: A d20 must not exceed the attribute as it is now. A 1 passes and a 20 fails, whatever that is.
      takes: {actor: actor, attribute: attribute}
      gives: {success: bool, rolled: int}
      steps:
        - {roll: 1d20, as: rolled, for: save}
        - let: {success: "rolled <= max(1, min(19, actor.attributes[attribute]))"}
          trace: "{rolled} against {attribute} {actor.attributes[attribute]} {'succeeds' if success else 'fails'}"

    inventory:
      text: >-
        There are 10 slots, and with all of them filled HP is 0. An item fills one, a bulky one two, and a petty one none.
        Coins are petty below 100.
      assumed:
        - Any sum from 100 up fills one slot.
        - A free-text item fills its `weight` in slots, and at least one unless the sheet lists it as `petty`.
        - Freeing a slot gives back no HP until a rest.
      takes: {actor: actor}
      steps:
        - if: actor.slots_used >= 10
          change: {actor.hp: 0}
          trace: "{actor.slots_used} slots are filled: HP is 0"
        - {if: actor.slots_used > 10, say: "{actor} fills {actor.slots_used} of 10 slots, and must drop something."}

    tire:
      name: Fatigue
      text: Each Fatigue fills a slot until a safe night's sleep. With no slot for it, an item must be dropped.
      takes: {actor: actor, amount: 1}
      steps:
        - change: {actor.fatigue: actor.fatigue + amount}
        - do: inventory

    deprivation:
      text: Whoever is deprived gets back no HP, no attributes and no slots from Fatigue.
      takes: {actor: actor}
      gives: {recovers: bool}
      steps:
        - let: {recovers: not actor.deprived and not actor.dead}
        - {if: actor.dead, stop: true, rule: die, trace: The dead regain nothing}
        - each: "[one for one in actor.conditions if one.deprives]"
          as: state
          steps: [{rule: state, trace: "{state}: recovers nothing"}]
        - {if: actor.deprived, trace: Is deprived, say: "{actor} is deprived, and recovers nothing."}

    heal:
      name: Regaining HP
      text: HP comes back up to its maximum.
      takes: {actor: actor, amount: int}
      steps:
        - do: deprivation
        - {if: recovers, change: {actor.hp: "min(actor.hp_limit, actor.hp + amount)"}}

    regain_strength:
      text: STR comes back up to its maximum.
      takes: {actor: actor, amount: int}
      steps:
        - do: deprivation
        - {if: recovers, change: {actor.attributes.strength: "min(actor.max_strength, actor.attributes.strength + amount)"}}

    regain_dexterity:
      text: DEX comes back up to its maximum.
      takes: {actor: actor, amount: int}
      steps:
        - do: deprivation
        - {if: recovers, change: {actor.attributes.dexterity: "min(actor.max_dexterity, actor.attributes.dexterity + amount)"}}

    regain_willpower:
      text: WIL comes back up to its maximum.
      takes: {actor: actor, amount: int}
      steps:
        - do: deprivation
        - {if: recovers, change: {actor.attributes.willpower: "min(actor.max_willpower, actor.attributes.willpower + amount)"}}

    lose_strength:
      name: Attribute loss
      text: >-
        Harm outside a fight comes off an attribute. With no STR a character is dead, with no DEX paralyzed, and with no WIL
        delirious. None of those can act.
      assumed: ["A monster whose stat line has 0 DEX or WIL has lost nothing, and can act."]
      takes: {target: actor, amount: int}
      steps:
        - {if: target.dead, stop: true}
        - change: {target.attributes.strength: target.attributes.strength - amount}
        - {if: target.attributes.strength == 0, do: die}

    die:
      name: Death
      text: The dead neither act nor recover.
      takes: {target: actor}
      steps:
        - change: {target.dying: false}
        - remove_condition: last_hour
        - remove_condition: critical_damage
        - {add_condition: dead, trace: Dies, say: "{target} dies."}

    start_dying:
      name: Dying
      text: Untreated, critical damage or a mortal wound kills in an hour.
      assumed: ["It takes the whole hour, which a second wound does not shorten."]
      takes: {target: actor}
      steps:
        - if: not target.dying
          then: [{change: {target.dying: true}}, {add_condition: last_hour}]

    bleed:
      name: The end of the hour
      text: Whoever is still dying when the hour is up is dead.
      takes: {target: actor}
      steps:
        - if: target.dying and 'last_hour' not in target.conditions
          then:
            - if: "'critical_damage' in target.conditions or 'mortal_wound' in target.conditions"
              then: [{do: die, trace: No aid came}]
              else: [{change: {target.dying: false}}]

    hurt:
      name: Damage
      text: >-
        Damage comes off HP, and what is left over comes off STR, with a save on the new STR against critical damage. A
        player's character who is brought to exactly 0 HP takes a scar.
      assumed: ["A blow that takes the last STR counts as critical, and no save is rolled."]
      takes: {target: actor, amount: int}
      gives: {critical: bool, scar: int}
      steps:
        - {if: target.dead or amount <= 0, stop: true}
        - let: {had: target.hp}
        - change: {target.hp: had - amount}
        - if: amount == had and not target.monster
          then: [{let: {scar: "min(12, had)"}}, {do: scars, with: {row: scar}}]
        - {if: amount <= had, stop: true}
        - {do: lose_strength, with: {amount: amount - had}}
        - if: target.dead
          then: [{let: {critical: true}}, {stop: true}]
        - {do: saving_throw, with: {actor: target, attribute: "'strength'"}}
        - let: {critical: not success}
        - if: "'doomed' in target.conditions"
          then:
            - remove_condition: doomed
            - if: critical
              then: [{do: die}, {stop: true}]
            - {do: toughen, with: {die: "'3d6'"}}
        - {if: critical, do: fall}

    fall:
      name: Critical damage
      text: A player's character can only crawl, and is dying. A monster is dead, and a detachment is routed.
      assumed: ["A detachment is always routed, and never only weakened."]
      takes: {target: actor}
      steps:
        - {if: target.detachment, then: [{add_condition: routed}, {stop: true, trace: Is routed, say: "{target} is routed."}]}
        - if: target.monster and options.monsters_die_of_critical_damage
          then: [{do: die, trace: Critical damage kills it}, {stop: true}]
        - {add_condition: critical_damage, trace: Takes critical damage, say: "{target} takes critical damage."}
        - do: start_dying

    toughen:
      name: A new maximum HP
      text: A scar's roll becomes the maximum HP if it is higher.
      takes: {target: actor, die: dice}
      steps:
        - {roll: die, as: rolled, for: max hp}
        - change: {target.max_hp: "max(target.max_hp, rolled)"}

    scars:
      text: >-
        The HP that the blow took picks the scar. 1 Lasting Scar and 2 Rattling Blow: 1d6 for a higher maximum HP.
        6 Reorienting Head Wound: 3d6 for a higher attribute, picked by a d6. 8 Deafened and 10 Sundered: a WIL save adds 1d4
        or 1d6 to maximum WIL. 9 Re-brained: 3d6 for a higher maximum WIL. The rolls of 3 Walloped, 4 Broken Limb, 5 Diseased,
        7 Hamstrung and 11 Mortal Wound wait for recovery, and that of 12 Doomed for the next critical save.
      assumed:
        - More than 12 HP counts as 12.
        - A higher maximum leaves the current score as it is, until a rest.
        - A head wound that takes a score past its maximum raises that too.
        - A scar that is taken again before recovery is rolled for only once.
      takes: {target: actor, row: int}
      steps:
        - let:
            title: >-
              ['Lasting Scar', 'Rattling Blow', 'Walloped', 'Broken Limb', 'Diseased', 'Reorienting Head Wound', 'Hamstrung',
              'Deafened', 'Re-brained', 'Sundered', 'Mortal Wound', 'Doomed'][row - 1]
          trace: "Scar {row}: {title}"
          say: "{target} takes a scar: {title}."
        - if: row == 1
          then:
            - {roll: 1d6, as: place, say: "It marks the {['neck', 'hands', 'eye', 'chest', 'legs', 'ear'][place - 1]}."}
        - {if: row <= 2, do: toughen, with: {die: "'1d6'"}}
        - {if: row == 3, add_condition: walloped}
        - if: row == 4
          then:
            - {roll: 1d6, as: place, say: "It is the {['leg', 'leg', 'arm', 'arm', 'rib', 'skull'][place - 1]}."}
            - add_condition: broken_limb
        - {if: row == 5, add_condition: diseased}
        - if: row == 6
          then:
            - {roll: 1d6, as: place, for: attribute}
            - {roll: 3d6, as: score}
            - if: place <= 2
              change:
                target.max_strength: max(target.max_strength, score)
                target.attributes.strength: max(target.attributes.strength, score)
            - if: place == 3 or place == 4
              change:
                target.max_dexterity: max(target.max_dexterity, score)
                target.attributes.dexterity: max(target.attributes.dexterity, score)
            - if: place >= 5
              change:
                target.max_willpower: max(target.max_willpower, score)
                target.attributes.willpower: max(target.attributes.willpower, score)
        - {if: row == 7, add_condition: hamstrung}
        - if: row == 8 or row == 10
          then:
            - add_condition: "{'deafened' if row == 8 else 'sundered'}"
            - {do: saving_throw, with: {actor: target, attribute: "'willpower'"}}
            - if: success
              then:
                - {roll: "1d{4 if row == 8 else 6}", as: gained, for: max willpower}
                - change: {target.max_willpower: target.max_willpower + gained}
        - if: row == 9
          then:
            - {roll: 3d6, as: score, for: max willpower}
            - change: {target.max_willpower: "max(target.max_willpower, score)"}
        - if: row == 11
          then: [{add_condition: mortal_wound}, {do: start_dying}]
        - {if: row == 12, add_condition: doomed}

    shake_off:
      name: Getting over a walloping
      text: A few hours' rest ends it, and adds 1d6 to maximum HP.
      takes: {actor: actor}
      steps:
        - remove_condition: walloped
        - {roll: 1d6, as: gained, for: max hp}
        - change: {actor.max_hp: actor.max_hp + gained}

    detachments:
      text: >-
        One fighter's attack on a detachment is impaired, unless it is a blast. A detachment's attack on one fighter is
        enhanced, and is a blast.

    damage_roll:
      name: Impaired, enhanced and paired attacks
      text: >-
        An impaired attack rolls a d4 in place of its die, and an enhanced one a d12. Unarmed, it is a d4. Two weapons both
        roll, and the higher counts.
      assumed: ["An impaired or enhanced attack is one die, even with two weapons."]
      takes:
        attacker: actor
        target: actor
        weapon: weapon
        second_weapon: {type: weapon, optional: true}
        impaired: bool
        enhanced: bool
      gives: {rolled: int}
      steps:
        - each: "[one for one in attacker.conditions if one == 'panicked']"
          as: state
          steps: [{let: {impaired: true}, rule: state, trace: "{state}: impaired"}]
        - if: target.detachment and not attacker.detachment and not weapon.blast
          let: {impaired: true}
          rule: detachments
          trace: "Against a detachment: impaired"
        - if: attacker.detachment and not target.detachment
          let: {enhanced: true}
          rule: detachments
          trace: "A detachment against one: enhanced"
        - if: enhanced and weapon == 'unarmed' and not options.unarmed_can_be_enhanced
          let: {enhanced: false}
          trace: An unarmed attack is always a d4
        - if: impaired and enhanced
          let: {impaired: options.impaired_and_enhanced == 'impaired', enhanced: options.impaired_and_enhanced == 'enhanced'}
          trace: "Both impaired and enhanced: {options.impaired_and_enhanced}"
        - if: impaired or enhanced
          then: [{roll: "1d{4 if impaired else 12}", as: rolled, for: damage}, {stop: true}]
        - {roll: weapon.damage, as: rolled, for: damage, rule: weapon}
        - if: given(second_weapon)
          then:
            - {roll: second_weapon.damage, as: second, for: second weapon, rule: second_weapon}
            - {let: {rolled: "max(rolled, second)"}, trace: "The higher counts: {rolled}"}

    strike:
      name: Armor
      text: Every attack hits. The target's Armor, which is never more than 3, comes off the roll.
      takes: {attacker: actor, target: actor, weapon: weapon, rolled: int}
      gives: {damage: int, critical: bool, scar: int}
      steps:
        - let: {stopped: 0 if weapon.ignores_armor else target.total_armor, damage: "max(0, rolled - stopped)"}
          trace: "{rolled} less Armor {stopped} is {damage}"
          say: "{attacker} hits {target} with {weapon} for {damage}."
        - {do: hurt, with: {amount: damage}}
        - if: critical and given(weapon.critical_loss) and not target.dead
          then:
            - {roll: weapon.critical_loss, as: lost, for: critical loss, say: "{target} loses {lost} {weapon.critical_attribute}."}
            - if: weapon.critical_attribute == 'strength'
              then: [{do: lose_strength, with: {amount: lost}}]
              else:
                - change:
                    target.attributes[weapon.critical_attribute]: target.attributes[weapon.critical_attribute] - lost

    spend_use:
      name: Uses
      text: An item that has uses is gone with the last of them.
      takes: {actor: actor, item: gear}
      gives: {uses_left: int}
      steps:
        - {require: given(item.uses), refusal: "{item} is not used up."}
        - let: {uses_left: "max(0, item.uses - actor.used[item.name] - 1)"}
          trace: "Uses left of {item}: {uses_left}"
        - {if: uses_left == 0, use_up: "{item}"}
        - change: {"actor.used[item.name]": 0 if uses_left == 0 else item.uses - uses_left}

    initiative:
      name: Sides and the first round
      text: >-
        The players' side goes first, and then its foes. In the first round a player's character acts only after a DEX save,
        and not at all if panicked.
      assumed: ["Within a side, turns go in the order of joining."]
      takes: {actor: actor}
      gives: {side: int}
      steps:
        - {let: {side: 0 if actor.monster else 1}, trace: "Is on the {'second' if actor.monster else 'first'} side"}
        - if: "'panicked' in actor.conditions"
          then: [{add_condition: caught_off_guard}, {stop: true}]
        - {if: actor.monster or actor.down, stop: true}
        - {do: saving_throw, with: {attribute: "'dexterity'"}}
        - {if: not success, add_condition: caught_off_guard}

  actions:
    save:
      text: A roll to avoid what a risk would cost. In a contest or a joint effort, whoever has most to lose makes it.
      roles: {actor: acts}
      inputs:
        attribute: {type: attribute, text: Which save.}
      outcome:
        success: &success {type: bool, shown: always, text: Whether the save was passed.}
        rolled: {type: int, text: The die.}
      move: check
      turn: any
      even_if_unable: true
      steps:
        - &alive {require: not actor.dead, refusal: "{actor} is dead.", rule: die}
        - {do: saving_throw, say: "{actor} {'makes' if success else 'fails'} the {attribute} save."}

    attack:
      text: One attack on one target, with one weapon or two.
      roles: {attacker: acts, target: target}
      inputs:
        weapon: &weapon
          type: weapon
          from: attacker.weapons
          text: "One of its own, of the ruleset's, or described. Default: its first attack, or what is in hand."
        second_weapon: {type: weapon, from: attacker.weapons, optional: true, text: Another that it uses at the same time.}
        impaired: &impaired {default: false, trusted: true, text: "It is made from weakness, as through cover or from far off."}
        enhanced: &enhanced {default: false, text: "It is made from strength, as on a helpless foe."}
      outcome: &blow
        damage: {type: int, shown: always, text: After Armor.}
        critical: {type: bool, shown: always, text: Whether it did critical damage.}
        scar: {type: int, text: "The row of the scar that it left, or 0."}
      move: attack
      moves_by: [weapon]
      example: {attacker: "npc:sellsword", target: "npc:bandit"}
      steps:
        - if: given(second_weapon) and second_weapon == weapon and weapon in attacker.weapons
          require: >-
            count(one == weapon for one in attacker.attacks) + sum(one.count for one in attacker.carried.weapon if one == weapon) >= 2
          refusal: "{attacker} has only one {weapon}."
        - do: damage_roll
        - do: strike

    blast:
      text: A blast strikes everyone in its area, with a roll for each.
      roles: {attacker: acts, targets: targets}
      inputs:
        weapon:
          type: weapon
          from: "[one for one in attacker.weapons if one.blast or attacker.detachment]"
          text: "Default: its first that is a blast."
        impaired: *impaired
        enhanced: *enhanced
      outcome:
        total_damage: {type: int, shown: always, text: To all of them.}
        results:
          text: One for each target.
          list_of:
            text: What it did to one target.
            fields:
              target: {type: text, text: The request's name for it.}
              damage: {type: int, text: After Armor.}
              critical: {type: bool, text: Whether it did critical damage.}
              scar: {type: int, text: "The row of the scar that it left, or 0."}
      move: attack
      example: {attacker: "npc:hellhound", targets: ["npc:bandit", "npc:goblin"]}
      steps:
        - {require: weapon.blast or attacker.detachment, refusal: "{weapon} is no blast."}
        - each: targets
          as: target
          steps:
            - do: damage_roll
            - do: strike
            - append: results
            - let: {total_damage: total_damage + damage}

    blast_reach:
      text: When it is unclear how many a blast catches, its die says.
      roles: {attacker: acts}
      inputs:
        weapon: {type: weapon, from: "[one for one in attacker.weapons if one.blast or attacker.detachment]", text: The blast.}
      outcome:
        caught: {type: int, shown: always, text: How many.}
      move: false
      turn: any
      example: {attacker: "npc:hellhound"}
      steps:
        - {roll: weapon.damage, as: caught, say: "{weapon} catches {caught}."}

    joint_attack:
      text: All who attack one foe roll, and only the highest roll counts.
      assumed: ["On a tie it is the earlier attacker's weapon that strikes."]
      roles: {attackers: targets, target: target}
      inputs:
        weapons: {list_of: weapon, text: "In the attackers' order. Default: the first of each."}
        edges: {list_of: {among: [plain, impaired, enhanced]}, text: "In the attackers' order. Default: plain."}
      outcome: *blow
      move: false
      turn: any
      gm_only: true
      example: {attackers: ["npc:goblin", "npc:wolf"], target: "npc:sellsword"}
      steps:
        - {require: all(one.can_act for one in attackers), refusal: One of the attackers cannot act.}
        - require: max(len(weapons), len(edges)) <= len(attackers)
          refusal: There are more weapons or edges than attackers.
        - let: {at: 0, best: 0, leader: "attackers[0]", best_weapon: "leader.weapons[0]"}
        - each: attackers
          as: attacker
          steps:
            - let:
                weapon: weapons[at] if at < len(weapons) else attacker.weapons[0]
                impaired: at < len(edges) and edges[at] == 'impaired'
                enhanced: at < len(edges) and edges[at] == 'enhanced'
                at: at + 1
            - do: damage_roll
            - {if: rolled > best, let: {best: rolled, leader: attacker, best_weapon: weapon}}
        - {trace: "The highest counts: {best}", who: leader}
        - {do: strike, with: {attacker: leader, weapon: best_weapon, rolled: best}}

    first_round:
      text: The first round's DEX save, for a fight that is run without an encounter.
      roles: {actor: acts}
      outcome:
        acts: {type: bool, shown: always, text: Whether it has a turn in this round.}
      move: false
      turn: never
      steps:
        - do: initiative
        - {let: {acts: actor.can_act}, say: "{actor} {'can act' if acts else 'loses the first turn'}."}

    cast:
      text: >-
        Reading from a spellbook adds a Fatigue. A scroll adds none and is gone, and a relic adds none. For a caster who is
        deprived or in danger, the GM may ask a WIL save against ill effects.
      assumed: ["With no slot for the Fatigue, the caster drops something first.", The save is rolled after the Fatigue is added.]
      roles: {actor: acts}
      inputs:
        source: {type: gear, from: "[one for one in actor.carried.gear if given(one.magic)]", text: "Default: the first that it carries."}
        spell: {default: a spell, trusted: true, text: Its name. What it does is for the GM.}
        risky: {default: false, trusted: true, text: The GM asks for the save.}
      outcome:
        mishap: {type: bool, shown: always, text: "Whether the save failed, so that the GM names an ill effect."}
        fatigue: {type: int, text: How much the caster has now.}
      move: cast
      example: {actor: "npc:hedge_reader", spell: Sleep, risky: true}
      steps:
        - {require: given(source.magic), refusal: "{source} holds no spell."}
        - require: source.magic != 'spellbook' or actor.slots_used < 10
          refusal: "{actor} has no slot for the Fatigue, and must drop something first."
          rule: inventory
        - {if: source.magic == 'scroll', use_up: "{source}"}
        - {rule: source, trace: "Casts from a {source.magic}", say: "{actor} casts {spell}."}
        - {if: source.magic == 'spellbook', do: tire}
        - let: {fatigue: actor.fatigue}
        - if: risky
          then:
            - {do: saving_throw, with: {attribute: "'willpower'"}}
            - {if: not success, let: {mishap: true}, say: It goes wrong.}

    morale:
      text: >-
        Foes flee unless they pass a WIL save, their own or their leader's: at their first loss, at half their number, and for
        a lone foe at 0 HP. Players' characters never roll it.
      roles: {actor: acts, leader: optional target}
      outcome:
        flees: {type: bool, shown: always, text: Whether the save failed.}
      move: false
      turn: any
      gm_only: true
      even_if_unable: true
      example: {actor: "npc:bandit"}
      steps:
        - *alive
        - {require: actor.monster, refusal: Morale does not affect a player's character.}
        - {require: not (given(leader) and leader.dead), refusal: The leader is dead., rule: die}
        - {do: saving_throw, with: {actor: leader if given(leader) else actor, attribute: "'willpower'"}}
        - {let: {flees: not success}, say: "{actor} {'flees' if flees else 'stands firm'}."}
        - {if: flees, add_condition: fleeing}

    panic:
      text: Someone who is surrounded, in the dark or facing their worst fear panics unless they pass a WIL save.
      roles: {actor: acts}
      outcome:
        success: *success
      move: false
      turn: any
      steps:
        - {do: saving_throw, with: {attribute: "'willpower'"}, say: "{actor} {'holds steady' if success else 'panics'}."}
        - {if: not success, add_condition: panicked}

    calm_down:
      text: An action and a WIL save end panic.
      assumed: [HP stays at 0 until a rest.]
      roles: {actor: acts}
      outcome:
        success: *success
      example: {actor: {name: Moss, conditions: [panicked]}}
      steps:
        - {require: "'panicked' in actor.conditions", refusal: "{actor} is not panicked."}
        - {do: saving_throw, with: {attribute: "'willpower'"}, say: "{actor} {'calms down' if success else 'is still panicked'}."}
        - {if: success, remove_condition: panicked}

    reaction:
      text: "How a stranger takes to the party, on 2d6: hostile on 2, wary to 5, curious to 8, kind to 11, and helpful on 12."
      roles: {actor: acts}
      outcome:
        reaction: {among: [hostile, wary, curious, kind, helpful], text: Its attitude.}
      move: false
      turn: any
      gm_only: true
      example: {actor: "npc:goblin"}
      steps:
        - {roll: 2d6, as: total, for: reaction}
        - let:
            reaction: "'hostile' if total == 2 else 'wary' if total <= 5 else 'curious' if total <= 8 else 'kind' if total <= 11 else 'helpful'"
          say: "{actor} is {reaction}."

    die_of_fate:
      text: A d6 for what is left to chance. From 4 up it goes the players' way.
      outcome:
        favorable: {type: bool, text: Whether it does.}
      move: false
      turn: any
      steps:
        - {roll: 1d6, as: rolled, for: fate}
        - {let: {favorable: rolled >= 4}, say: "Fate is {'with' if favorable else 'against'} the party."}

    stabilize:
      text: Aid, such as a use of bandages, stops a character from dying.
      assumed: ["It also holds off death from a mortal wound, which lasts until `recover`."]
      roles: {actor: acts, target: target}
      inputs:
        other_aid: {default: false, text: "The GM allows some other aid, so that no bandages are used."}
      outcome:
        can_act: {type: bool, shown: always, text: Whether the target can act now.}
      move: heal
      example: {actor: "npc:sellsword", target: {name: Tam, hp: 0, max_hp: 4, conditions: [critical_damage, last_hour], dying: true}}
      steps:
        - require: not target.dead and target.dying
          refusal: "{target} is not dying."
        - {require: other_aid or 'bandages' in actor.carried.gear, refusal: "{actor} has no bandages."}
        - {if: not other_aid, do: spend_use, with: {item: "[one for one in actor.carried.gear if one == 'bandages'][0]"}}
        - change: {target.dying: false}
        - {remove_condition: last_hour, who: target, say: "{actor} stabilizes {target}."}
        - {if: options.stabilized_can_act, remove_condition: critical_damage, who: target}
        - let: {can_act: target.can_act}

    rest:
      text: >-
        A few moments and some water give back all HP. A safe night's sleep also clears Fatigue, and a week in a healer's care
        also gives back the attributes.
      assumed:
        - Any rest puts someone who was stabilized back on their feet.
        - For durations, a few moments are a minute, and a night is eight hours.
        - The GM sees to safety, food and the healer, and says when being deprived ends.
      roles: {actor: acts}
      inputs:
        length: {among: [short, night, week], default: short, text: Which rest.}
      outcome:
        healed: {type: int, text: The HP that came back.}
      move: rest
      moves_by: [length]
      turn: never
      even_if_unable: true
      example: {actor: {name: Moss, hp: 0, max_hp: 3, fatigue: 1, conditions: [walloped]}, length: night}
      steps:
        - *alive
        - &treated {require: not actor.dying, refusal: "{actor} is dying, and needs aid first.", rule: start_dying}
        - {let: {had: actor.hp}, say: "{actor} rests for {'a few moments' if length == 'short' else 'a night' if length == 'night' else 'a week'}."}
        - wait: 6 if length == 'short' else 2880 if length == 'night' else 60480
        - remove_condition: critical_damage
        - {if: length != 'short' and 'walloped' in actor.conditions, do: shake_off}
        - do: deprivation
        - {if: not recovers, stop: true}
        - {if: length != 'short', change: {actor.fatigue: 0}}
        - if: length == 'week'
          change:
            actor.attributes.strength: actor.max_strength
            actor.attributes.dexterity: actor.max_dexterity
            actor.attributes.willpower: actor.max_willpower
        - change: {actor.hp: actor.hp_limit}
        - do: inventory
        - {let: {healed: actor.hp - had}, say: "HP regained: {healed}."}

    recover:
      text: >-
        A scar mends, and its roll is made. A broken limb or a disease: 2d6 for a higher maximum HP. Hamstrung: 3d6 for a higher
        maximum DEX. A mortal wound: 2d6 is the maximum HP, even if it is lower.
      roles: {actor: acts}
      inputs:
        scar: {among: [walloped, broken_limb, diseased, hamstrung, mortal_wound], text: Which.}
      outcome:
        max_hp: {type: int, text: As it is now.}
        max_dexterity: {type: int, text: As it is now.}
      move: heal
      turn: never
      gm_only: true
      even_if_unable: true
      example: {actor: {name: Moss, hp: 4, conditions: [broken_limb]}, scar: broken_limb}
      steps:
        - *alive
        - {require: scar in actor.conditions, refusal: "{actor} has no such scar."}
        - if: scar == 'walloped'
          then: [{do: shake_off}]
          else: [{remove_condition: "{scar}"}]
        - {if: "scar in ['broken_limb', 'diseased']", do: toughen, with: {target: actor, die: "'2d6'"}}
        - if: scar == 'hamstrung'
          then:
            - {roll: 3d6, as: rolled, for: max dexterity}
            - change: {actor.max_dexterity: "max(actor.max_dexterity, rolled)"}
        - if: scar == 'mortal_wound'
          then:
            - {roll: 2d6, as: rolled, for: max hp}
            - change: {actor.max_hp: rolled}
            - if: "'critical_damage' not in actor.conditions"
              then: [{change: {actor.dying: false}}, {remove_condition: last_hour}]
        - let: {max_hp: actor.max_hp, max_dexterity: actor.max_dexterity}
          say: "{actor} recovers, with at most {max_hp} HP and {max_dexterity} DEX."

    go_without:
      text: Days with no food or no rest. They make a character deprived, and after the first each adds a Fatigue.
      assumed: ["The first day adds none, unless the character was deprived already."]
      roles: {actor: acts}
      inputs:
        days: {default: 1, min: 1, max: 100, trusted: true, text: How many.}
      outcome:
        fatigue: {type: int, text: How much it has now.}
      move: false
      turn: never
      even_if_unable: true
      steps:
        - *alive
        - let: {amount: days if actor.deprived else days - 1}
        - {if: not actor.deprived, add_condition: deprived}
        - {let: {fatigue: "min(10, actor.fatigue + amount)"}, say: "{actor} is deprived, with {fatigue} Fatigue."}
        - do: tire

    use:
      text: Spend one use of an item, such as rations or a torch.
      roles: {actor: acts}
      inputs:
        item: {from: "[one for one in actor.carried.gear if given(one.uses)]", text: "Default: the first that has uses."}
      outcome:
        uses_left: {type: int, text: Of the one that was used.}
      steps:
        - {do: spend_use, say: "{actor} uses {item}. Uses left: {uses_left}."}

    buy:
      text: Pay the marketplace's price in gold, for one kind of weapon, armor or gear. Use `equip` to put armor on.
      roles: {actor: acts}
      inputs:
        weapon: {type: weapon, optional: true, trusted: true, text: A weapon to buy.}
        armor: {type: armor, optional: true, trusted: true, text: Or armor.}
        gear: {type: gear, optional: true, trusted: true, text: Or gear.}
        quantity: {default: 1, min: 1, max: 100, trusted: true, text: How many.}
      outcome:
        cost: {type: int, text: In gold.}
      move: buy
      moves_by: [weapon, armor, gear]
      turn: never
      example: {actor: {name: Moss, money: 12}, weapon: sword}
      steps:
        - require: count([given(weapon), given(armor), given(gear)]) == 1
          refusal: Name one of a weapon, armor and gear.
        - {if: given(weapon), let: {ware: weapon.name, price: weapon.price}}
        - {if: given(armor), let: {ware: armor.name, price: armor.price}}
        - {if: given(gear), let: {ware: gear.name, price: gear.price}}
        - {require: given(price), refusal: "{ware} is not for sale."}
        - let: {cost: price * quantity}
        - {require: cost <= actor.money, refusal: "That costs {cost} gold, and {actor} has {actor.money}."}
        - change: {actor.money: actor.money - cost}
        - {gain: "{ware}", count: quantity, say: "{actor} buys {quantity} {ware} for {cost} gold."}
        - {require: actor.slots_used <= 10, refusal: "{actor} has no room for that.", rule: inventory}
        - do: inventory

    roll_character:
      text: >-
        A d20 for the background, 3d6 for gold, 3d6 for each attribute in order, 1d6 for HP and 2d20+10 for age. The player may
        then swap two attributes.
      assumed: [Every background starts with 3d6 gold.]
      outcome:
        background: {type: text, text: For the sheet's `background`.}
        money: {type: int, text: "Gold, for its `money`."}
        strength: {type: int, text: For its `attributes`.}
        dexterity: {type: int, text: For its `attributes`.}
        willpower: {type: int, text: For its `attributes`.}
        hp: {type: int, text: For its `hp`.}
        age: {type: int, text: For its `age`.}
      move: false
      turn: any
      steps:
        - {roll: 1d20, as: row, for: background}
        - let:
            background: >-
              ['Aurifex', 'Barber-Surgeon', 'Beast Handler', 'Bonekeeper', 'Cutpurse', 'Fieldwarden', 'Fletchwind', 'Foundling',
              'Fungal Forager', 'Greenwise', 'Half-Witch', 'Hexenbane', 'Jongleur', 'Kettlewright', 'Marchguard', 'Mountebank',
              'Outrider', 'Prowler', 'Rill Runner', 'Scrivener'][row - 1]
        - {roll: 3d6, as: money, for: gold}
        - {roll: 3d6, as: strength}
        - {roll: 3d6, as: dexterity}
        - {roll: 3d6, as: willpower}
        - {roll: 1d6, as: hp}
        - {roll: 2d20, plus: 10, as: age}
        - say: "{background}, aged {age}: STR {strength}, DEX {dexterity}, WIL {willpower}, {hp} HP and {money} gold."
