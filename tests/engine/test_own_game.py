"""A game written from the "Adding a game" of 1.0.0, with its names and their modules, still plays."""

from typing import Annotated, Literal

import pytest
from fastapi.testclient import TestClient

from app.common.models import Count, Model, Name, Report
from app.common.validation import read
from app.dice.formula import Dice
from app.engine.action import Action, Call, Secret
from app.engine.actors import Acting, Paying, Targeted
from app.engine.calls.legality import violations
from app.engine.game import Fight, Game
from app.engine.memory import remembered
from app.engine.references import Ref
from app.engine.rules import Handle, Procedure, Rule
from app.engine.rulesets.library import Library
from app.engine.sheet import FULL, Sheet
from app.engine.table import Table
from app.engine.verdict import Finding, Verdict
from app.engine.vocabulary import Vocabulary
from app.main import create_app
from app.settings import Settings
from tests.clients import body_of, refusal

BLOW = Handle("duel.blow", Procedure)


class Options(Model):
    """There are none."""


class Blade(Rule):
    kind: Literal["blade"] = "blade"
    sides: Count


class DuelSheet(Sheet):
    tallies = frozenset({"hp"})

    game: Literal["duel"] = "duel"
    might: Count = 1
    hp: Count = FULL


@remembered
def most_hp(rules, might):
    return 3 * might


def complete(rules, sheet):
    return sheet.but(hp=most_hp(rules, sheet.might)) if sheet.hp == FULL else sheet


class Validate(Call):
    sheet: Acting[DuelSheet]


def validate(request: Validate, table: Table) -> Verdict:
    """Might is at most 3."""
    found = [Finding(rule=BLOW.id, detail="Too mighty.")] * (table.seat(request.sheet).sheet.might > 3)
    return Verdict(legal=not found, violations=found, warnings=[])


class Strike(Call):
    attacker: Acting[DuelSheet]
    second: Paying[DuelSheet] | None = None
    target: Targeted[DuelSheet]
    blade: Annotated[Name, Ref("blade")]


class Struck(Report):
    damage: int
    left: Secret[int]


def strike(request: Strike, table: Table) -> Struck:
    """The blade's die comes off the target's HP."""
    target = table.seat(request.target)
    damage = table.seat(request.attacker).roll(Dice(1, table.rules.get(Blade, request.blade).sides), "damage")
    target.change(BLOW, "Struck", hp=max(0, target.sheet.hp - damage))
    return Struck(damage=damage, left=target.sheet.hp)


def brawl(request: Strike, table: Table) -> Struck:
    """It never ends."""
    while True:
        table.note(BLOW, "Another blow")


def flurry(request: Strike, table: Table) -> Struck:
    """A thousand feints."""
    for _ in range(1_000):
        table.note(BLOW, "A feint")
    return Struck(damage=0, left=0)


DUEL = Game(
    id="duel",
    name="Duel",
    sheet=DuelSheet,
    complete=complete,
    vocabulary=Vocabulary(options=Options, kinds=[Blade], handles=[BLOW], targets={}),
    actions=[Action(validate, {"sheet": {}}, rolls=False), *(Action(one, {}) for one in (strike, brawl, flurry))],
    fight=Fight(lambda combatants, table: [(0,)] * len(combatants), lambda *_: {}, lambda *_: None),
)
RULES = [
    {"id": "duel.blow", "kind": "procedure", "name": "Blow"},
    {"id": "duel.blade.foil", "kind": "blade", "name": "Foil", "sides": 4},
]


@pytest.fixture(scope="module")
def library():
    library = Library([DUEL])
    library.add(library.compose({"id": "duel", "version": "1.0.0", "game": "duel", "name": "Duel", "rules": RULES}))
    return library


def test_its_action_and_the_odds_are_served(library, tmp_path):
    body = {"attacker": {}, "target": {"might": 1}, "blade": "Foil"}
    with TestClient(create_app(Settings(database_url=f"sqlite:///{tmp_path}/duel.db"), library)) as client:
        answer = body_of(client.post("/v1/duel/strike", json=body | {"dice": {"faces": [2]}}))
        odds = body_of(client.post("/v1/duel/strike/odds", json=body))
    assert (answer["outcome"], answer["sheets"]["target"]["hp"]) == ({"damage": 2, "left": 1}, 1)
    assert odds["fields"]["left"]["mean"] == pytest.approx((2 + 1 + 0 + 0) / 4)


@pytest.mark.parametrize(("might", "found"), [(3, []), (4, ["Too mighty."])])
def test_its_builds_are_judged_by_its_validate_action(library, might, found):
    sheet = read(DuelSheet, {"might": might, "hp": 1})
    assert [finding.detail for finding in violations(DUEL, library.get("duel"), sheet)] == found


def test_its_work_is_bounded_and_its_repeats_are_counted_though_it_knows_of_neither(library, tmp_path):
    body = {"attacker": {}, "target": {}, "blade": "Foil"}
    with TestClient(create_app(Settings(database_url=f"sqlite:///{tmp_path}/duel.db"), library)) as client:
        for path in ("brawl", "brawl/odds"):
            refusal(client.post(f"/v1/duel/{path}", json=body), 422, "limit_exceeded")
        trace = body_of(client.post("/v1/duel/flurry", json=body))["trace"]
    assert [line["text"] for line in trace] == ["A feint"] * 200 + ["A feint (800 times)"]
