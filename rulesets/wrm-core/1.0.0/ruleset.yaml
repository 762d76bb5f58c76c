id: wrm-core
version: 1.0.0
game: wrm
name: Warrior, Rogue & Mage, core rules
description: The base game of the revised edition. This is an unofficial adaptation, with every rule in its own words.
credit: >-
  This work is based on Warrior, Rogue & Mage (found at http://www.stargazergames.eu/), created by Michael Wolf, and
  licensed for our use under the Creative Commons Attribution 3.0 Unported license
  (http://creativecommons.org/licenses/by/3.0/).
origin: published
