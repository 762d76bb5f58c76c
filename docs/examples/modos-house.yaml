# A Modos module that drops stagger, and adds a perk and a power.
id: steadfast
version: 1.0.0
extends: modos@1.0.0
name: Steadfast
rules:
  - op: remove
    id: modos.stagger

  - op: add
    id: modos.perk.crusher
    kind: perk
    name: Crusher
    text: A power attack with a heavy weapon deals 2 more.
    effects:
      - {do: add, target: damage, amount: 2, when: [power_attack, "size:heavy"]}

  - op: add
    id: modos.power.frostbite_2
    kind: power
    name: Frostbite 2
    text: Deals d10 cold damage, and for a minute the target takes -2 on Physical contests.
    level: 2
    damage: d10
    element: cold
    maintainable: true
    duration: minute
    effects:
      - {do: add, target: contest, amount: -2, when: ["attribute:physical"]}
