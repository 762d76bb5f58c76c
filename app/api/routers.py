"""The routes that are written out. Those of calls are derived from the games, in `calls.py`."""

from app.api import bcdice, campaigns, characters, encounters, events, rulesets, service

ROUTERS = [
    service.router,
    rulesets.router,
    campaigns.router,
    characters.router,
    events.router,
    encounters.router,
    bcdice.router,
]
