id: lantern
version: 1.0.0
name: Lantern
define:
  kinds:
    weapon: {harm: int}
  carried: [weapon]
  sheet:
    brawn: {default: 2, min: 1, max: 5}
    wits: {default: 2, min: 1, max: 5}
  derived:
    guard: 1
  pools:
    health: {name: Grit, max: 3 + brawn}
  legal:
    - {require: brawn + wits <= 6, refusal: A new hero has 6 points.}
  starting_money: 10
  initiative: "1d6 + {wits}"
  procedures:
    pool:
      text: Roll a die for each point. Each 5 or 6 is a success.
      takes: {actor: actor, size: int}
      gives: {successes: int}
      steps:
        - {roll: "{size}d6cs>=5", as: successes}
  actions:
    notice:
      text: One success is a glimpse, and two are a clear look.
      roles: {actor: acts}
      outcome: {result: {among: [nothing, glimpse, clear]}}
      move: check
      steps:
        - {do: pool, with: {size: actor.wits}}
        - let: {result: "'clear' if successes >= 2 else 'glimpse' if successes == 1 else 'nothing'"}
          say: "{actor} looks about: {result}."
    strike:
      text: Successes that reach the target's guard hit for the weapon's harm. Any to spare leave it reeling.
      roles: {attacker: acts, target: target}
      inputs: {weapon: {from: attacker.carried.weapon}}
      outcome: {hit: {type: bool, shown: always}, damage: int}
      move: attack
      steps:
        - {do: pool, with: {actor: attacker, size: attacker.brawn}}
        - let: {hit: successes >= target.guard}
        - {if: not hit, stop: true, say: "{attacker} misses {target}."}
        - {let: {damage: weapon.harm}, rule: weapon, trace: "{weapon} does {damage}"}
        - change: {target.health: target.health - damage}
          say: "{attacker} hits {target} for {damage}."
        - {if: successes > target.guard, add_condition: reeling, who: target}
rules:
  - {id: lantern.weapon.cudgel, kind: weapon, name: Cudgel, harm: 2, price: 4}
  - id: lantern.condition.reeling
    kind: condition
    name: Reeling
    rounds: 1
    effects: [{do: add, target: guard, amount: -1}]
  - {id: lantern.npc.thug, kind: npc, name: Thug, sheet: {brawn: 3, wits: 1, items: [cudgel]}}
