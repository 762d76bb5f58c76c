"""A short fight. Usage: python fight.py URL GM_TOKEN"""

import sys
from typing import TypeVar

from referee_client import AuthenticatedClient, Client
from referee_client.api.characters import create_character, get_character
from referee_client.api.wrm import wrm_attack, wrm_attack_odds
from referee_client.models import (
    DiceChoice,
    NewCharacter,
    Problem,
    WrmAttackOddsRequest,
    WrmAttackRequest,
    WrmAttributes,
    WrmSheet,
)

T = TypeVar("T")


def ok(answer: T | Problem | None) -> T:
    if answer is None or isinstance(answer, Problem):
        raise RuntimeError(answer)
    return answer


url, token = sys.argv[1:]
anyone, gm = Client(url), AuthenticatedClient(url, token)
grom = WrmSheet(name="Grom", attributes=WrmAttributes(warrior=6, rogue=2, mage=2), skills=["axes"])


def swing(target: WrmSheet | str, faces: list[int], commit: bool = False) -> WrmAttackRequest:
    """With faces from the table. Leave `dice` out, and the service rolls."""
    return WrmAttackRequest(attacker=grom, target=target, weapon="axe", dice=DiceChoice(faces=faces), commit=commit)


# An inline sheet against a stat line needs no token.
question = WrmAttackOddsRequest(attacker=grom, target="npc:bandit", weapon="axe")
odds = ok(wrm_attack_odds.sync(client=anyone, body=question))
print(f"Chance to hit: {odds.fields['hit'].mean:.0%}")

first = ok(wrm_attack.sync(client=anyone, body=swing("npc:bandit", [4, 5])))
print(f"{first.outcome.total} to hit, {first.outcome.damage} damage")

# A returned sheet is valid input. Store this one, and commit the next blow to it.
wounded = NewCharacter(name="Bandit", game="wrm", sheet=first.sheets["target"])
bandit = ok(create_character.sync(client=gm, body=wounded))
ok(wrm_attack.sync(client=gm, body=swing(bandit.id, [5, 4], commit=True), idempotency_key=f"{bandit.id}-round-2"))

sheet = ok(get_character.sync(bandit.id, client=gm)).sheet
if isinstance(sheet, WrmSheet):
    print(f"The bandit has {sheet.hp} HP left")

# An error is a value. This blow hits, but has no face for its damage.
problem = wrm_attack.sync(client=gm, body=swing(bandit.id, [5]))
if isinstance(problem, Problem) and problem.next_die:
    print(f"{problem.code}: roll a d{problem.next_die.sides}")
