"""BCDice-API v2: the chat commands and reply text that existing VTTs and bots already use."""
