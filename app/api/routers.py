"""The routes that are written out. Those of calls are derived from the games, in `calls.py`."""

from app.api import bcdice, campaigns, characters, encounters, events, games, rulesets, service

ROUTERS = [
    service.router,
    rulesets.router,
    campaigns.router,
    games.router,
    games.rulesets_router,
    characters.router,
    events.router,
    encounters.router,
    bcdice.router,
]
