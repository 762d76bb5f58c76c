from contextlib import ExitStack

import pytest

from tests.web.table.seats import LAPTOP, PHONE, Seat


@pytest.fixture
def sit(browser):
    """Gives a browser of its own to each who sits down. A test fails if any of their pages goes wrong."""
    seats = []
    with ExitStack() as contexts:

        def sit(server, device):
            context = contexts.enter_context(browser.new_context(base_url=server.url, **device))
            seats.append(Seat(context.new_page(), server.url))
            return seats[-1]

        yield sit
        assert [mishap for seat in seats for mishap in seat.mishaps] == []


@pytest.fixture
def ana(gm):
    gm.patch("/campaign", {"rulesets": {"wrm": "wrm-starter@1.0.0"}})
    return gm.invite("Ana")


@pytest.fixture
def grom(ana):
    """Warrior 6 with Axes, so +8 to hit. He has 12 HP, Defense 8, and 2 Fate."""
    return ana.character("Grom", {"weapons": ["axe"], "gear": {"rations": 3}, "silver": 20})


@pytest.fixture
def fight(gm, grom):
    """Grom goes first, against a bandit with 11 HP and Defense 12."""
    combatants = [{"actor": grom, "side": "party"}, {"actor": "npc:bandit", "side": "foes"}]
    made = gm.post("/encounters", {"name": "The ford", "game": "wrm", "combatants": combatants})
    return gm.post(f"/encounters/{made['id']}/initiative", {"dice": {"faces": [5, 1]}})["encounter"]


@pytest.fixture
def laptop(sit, server, gm):
    """The GM's. Ask for it after whatever should be there when it opens."""
    return sit(server, LAPTOP).join(gm.token)


@pytest.fixture
def phone(sit, server, ana):
    """Ana's."""
    return sit(server, PHONE).join(ana.token)
