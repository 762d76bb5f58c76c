"""Each game's chat commands, by the game's id. A game that is not here has only the common ones."""

from app.integrations.bcdice.games import modos, quest, wrm

SHORTHANDS = {"wrm": wrm.SHORTHANDS, "modos": modos.SHORTHANDS, "quest": quest.SHORTHANDS}
