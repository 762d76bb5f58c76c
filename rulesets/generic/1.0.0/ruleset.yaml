id: generic
version: 1.0.0
name: Any game
description: Free stats, pools and attacks, so that a table of any game gets a tracker, a log and undo.
credit: Referee's own.
origin: assumed

define:
  sheet:
    stats: {map_of: int, text: "Numbers under any names, which a check or an attack can use."}
    max_health: {start: health if given(health) else 10, min: 0, text: "Default: its health, or else 10."}
    pools:
      text: Anything else that is used up, such as mana.
      map_of:
        text: Something that is used up.
        fields:
          current: {min: 0, optional: true, text: "What is left. Default: all of it."}
          max: {min: 0, text: What it holds when full.}
    initiative: {type: dice, default: 1d20, text: The highest roll acts first.}
    defense: {optional: true, text: What a roll to hit it must reach. With none it is always hit.}
    armor: {default: 0, min: 0, text: Taken off the damage of each attack.}
    attacks:
      text: What it can attack with.
      list_of:
        text: One way to attack.
        fields:
          name: {type: text, text: What to call it.}
          to_hit: {type: dice, optional: true, text: The roll to hit. With none it always hits.}
          damage: {type: dice, text: The roll for damage.}
  derived:
    check_modifier: 0
    attack_modifier: 0
    damage_modifier: 0
  pools:
    health: {max: max_health}
  more_pools: pools
  stats: [stats, defense, armor]
  initiative: initiative
  advised:
    - {require: len(attacks) > 0, refusal: It has no attack.}
  building:
    steps:
      - name: Basics
        text: Copy these from the sheet of the game that you play.
        offer: [{field: health, text: At 0 it is down.}, defense, armor, initiative]
      - name: Attacks
        text: Name an attack and add it. Then give it its dice.
        offer: [{field: attacks, own: New attack, new: {to_hit: 1d20, damage: 1d6}}]
      - name: Stats
        text: Numbers that a check can add to its roll, such as Might.
        offer: [{field: stats, own: New stat, new: 0}]
      - name: Pools
        text: Anything besides health that is used up, such as mana.
        offer: [{field: pools, own: New pool, new: {max: 5}}]
      - name: Belongings
        offer: [money, {field: items, own: New item}]
  example: {name: Mira, stats: {might: 2}, health: 12, defense: 12, attacks: [{name: Sword, to_hit: 1d20+3, damage: 1d8}]}

  actions:
    check:
      text: Roll any dice, add a stat if one is named, and meet or beat the difficulty.
      roles: {actor: acts}
      inputs:
        notation: {type: dice, default: 1d20, text: "The dice. Default: 1d20."}
        stat: {from: keys(actor.stats), optional: true, text: One of the actor's stats to add.}
        difficulty: {optional: true, trusted: true, text: With none there is a total and no verdict.}
      outcome:
        total: {type: int, text: The dice and the stat.}
        success: {type: bool, optional: true, shown: always, text: Null with no difficulty.}
      move: check
      turn: any
      steps:
        - roll: notation
          plus: actor.check_modifier + (actor.stats[stat] if given(stat) else 0)
          as: total
          for: check
        - if: given(difficulty)
          then:
            - let: {success: total >= difficulty}
              say: "{actor} rolls {total} against {difficulty}, and {'succeeds' if success else 'fails'}."
          else:
            - say: "{actor} rolls {total}."

    attack:
      text: Roll to hit against the difficulty or the target's defense, if there is either, and take the damage less armor off its health.
      roles: {attacker: acts, target: target}
      inputs:
        attack: {from: attacker.attacks, text: "The name of one of its attacks. Default: the first."}
        difficulty: {optional: true, text: "What the roll to hit must reach. Default: the target's defense."}
      outcome:
        hit: {type: bool, shown: always, text: Whether it hit.}
        total: {optional: true, text: "The roll to hit, if there was one."}
        damage: {type: int, shown: always, text: After armor.}
        down: {type: bool, shown: never, text: Whether the target is down now.}
      move: attack
      steps:
        - let: {hit: true, needed: difficulty if given(difficulty) else target.defense, down: target.down}
        - if: given(attack.to_hit)
          then:
            - {roll: attack.to_hit, plus: attacker.attack_modifier, as: total, for: attack}
            - if: given(needed)
              let: {hit: total >= needed}
              trace: "{total} against {needed} {'hits' if hit else 'misses'}"
        - {if: not hit, stop: true, say: "{attacker} misses {target} with {attack}."}
        - {roll: attack.damage, plus: attacker.damage_modifier, as: rolled, for: damage}
        - let: {damage: "max(0, rolled - target.armor)"}
        - {if: target.armor > 0, trace: "Armor stops {target.armor}", who: target}
        - change: {target.health: target.health - damage}
        - let: {down: target.down}
          say: "{attacker} hits {target} with {attack} for {damage}{', and fells them' if down else ''}."

    rest:
      text: A day's rest fills health and every other pool, and outlasts a day of durations.
      roles: {actor: acts}
      outcome:
        healed: {type: int, text: The health that came back.}
      move: rest
      turn: never
      steps:
        - let: {healed: actor.max_health - actor.health}
        - change: {actor.health: actor.max_health}
        - each: keys(actor.pools)
          as: pool
          steps:
            - change: {"actor.pools[pool].current": "actor.pools[pool].max"}
        - {wait: 14400, say: "{actor} rests for a day, and regains {healed} health."}

rules:
  - id: generic.npc.adventurer
    kind: npc
    name: Adventurer
    text: A start for any hero.
    playable: true
    sheet:
      stats: {body: 2, mind: 1, spirit: 0}
      health: 12
      defense: 13
      attacks: [{name: Sword, to_hit: 1d20+4, damage: 1d8+2}]
      items: [Rope]
      money: 10
  - id: generic.npc.bandit
    kind: npc
    name: Bandit
    text: An ordinary foe.
    sheet: {stats: {body: 1}, health: 8, defense: 11, attacks: [{name: Club, to_hit: 1d20+2, damage: 1d6}]}
  - id: generic.npc.brute
    kind: npc
    name: Brute
    text: A hard one.
    sheet: {stats: {body: 4}, health: 30, defense: 10, armor: 1, attacks: [{name: Maul, to_hit: 1d20+5, damage: 2d6+3}]}
