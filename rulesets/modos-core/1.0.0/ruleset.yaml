id: modos-core
version: 1.0.0
game: modos
name: Modos, core rules
description: >-
  The base game of Modos 2: contests, characters, extended conflict, combat and powers, with the perks, gear, powers
  and creatures that its author has put online.
credit: >-
  Modos Roleplaying Game © 2014 Michael Terlisner ("Modos Roleplaying Game 2014 Michael Terlisner").
  Unofficial implementation.
origin: published
