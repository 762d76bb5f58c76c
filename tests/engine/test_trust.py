"""Whoever adds a field to a request must say whether a player may state it."""

from typing import get_args, get_origin

import pytest
from pydantic import BaseModel

from app.common.models import Model
from app.engine.actors import Actor
from app.engine.trust import Trust, Trusted, Untrusted, untrusted_in
from tests.playing import library

# A strict campaign holds these to what is on the sheet, by the action's `claims`.
DESCRIBED = ("InlineWeapon", "InlinePower", "OwnWeapon")


def _classes(annotation):
    base = get_origin(annotation) or annotation
    if isinstance(base, type) and issubclass(base, Actor | BaseModel):
        return [base]
    return [one for part in get_args(annotation) for one in _classes(part)]


def unmarked_in(model):
    for name, field in model.model_fields.items():
        marks, held = [one for one in field.metadata if isinstance(one, Trust)], _classes(field.annotation)
        if len(marks) != (0 if held and all(issubclass(one, Actor) for one in held) else 1):
            yield f"{model.__name__}.{name}"
        elif marks == [Trust.TRUSTED]:
            yield from (found for one in held if one.__name__ not in DESCRIBED for found in unmarked_in(one))


@pytest.mark.parametrize("game", library().games.values(), ids=lambda game: game.id)
def test_every_field_of_every_request_is_marked_once(game):
    assert [name for action in game.actions for name in unmarked_in(action.request)] == []


class Arrow(Model):
    kind: Trusted[str] = "plain"
    bonus: Untrusted[int] = 0
    forgotten: int = 0


class Volley(Model):
    arrows: Trusted[tuple[Arrow, ...]] = ()
    defend: Untrusted[bool] = True


def test_a_field_that_was_forgotten_is_found_at_any_depth():
    assert list(unmarked_in(Volley)) == ["Arrow.forgotten"]


def test_an_untrusted_field_counts_only_if_it_differs_from_its_default():
    volley = Volley(arrows=(Arrow(kind="fire", bonus=0), Arrow(bonus=2)), defend=False)
    assert list(untrusted_in(volley)) == [("arrows", 1, "bonus"), ("defend",)]
