id: wrm
version: 1.0.0
extends: wrm-core@1.0.0
name: Warrior, Rogue & Mage
description: >-
  The core rules and the optional chapter: races and their talents, Double Attack, mounts and vehicles, and rituals.
  This is an unofficial adaptation.
origin: published
