id: wrm
version: 1.0.0
extends: wrm-core@1.0.0
name: Warrior, Rogue & Mage
origin: published
