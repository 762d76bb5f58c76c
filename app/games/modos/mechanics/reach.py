"""The range between two characters, from their postures."""

from typing import Annotated, Literal

from app.common.models import AnyCase
from app.engine.table import refusal
from app.games.modos.rules import handles
from app.games.modos.rules.names import BandWord
from app.games.modos.sheet import ModosSeat

Place = Literal["offensive", "defensive", "flanking"]
Stance = Annotated[Place, AnyCase]


def range_between(actor: ModosSeat, target: ModosSeat, stated: BandWord | None, stance: Place | None) -> BandWord:
    """`stance` is the posture that a rider or a flyer acts from."""
    own = _place_of_actor(actor, stance)
    if stated or actor is target:
        actor.note(handles.RANGE, f"At {stated or 'close'} range")
        return stated or "close"
    rule, posture = actor.table.rule(handles.RANGE), target.sheet.posture
    band: BandWord = "long"
    if posture != "offensive":
        target.note(handles.RULE_OF_POSTURE[posture], f"Posture: {posture}")
    if own and posture != "flying" and posture != "fled":
        gap = abs(rule.own[own] - rule.enemy["defensive" if posture == "mounted" else posture])
        band = rule.gaps[min(gap, len(rule.gaps) - 1)]
    actor.note(rule, f"At {band} range")
    return band


def _place_of_actor(actor: ModosSeat, stance: Place | None) -> Place | None:
    """None for someone who has left the fight."""
    posture = actor.sheet.posture
    if posture == "mounted" or posture == "flying":
        if posture == "flying" and stance == "flanking":
            raise refusal(handles.FLYING_POSTURE, "A flyer acts from offensive or defensive posture.")
        actor.note(handles.RULE_OF_POSTURE[posture], f"Acts from {stance or 'offensive'} posture while {posture}")
        return stance or "offensive"
    if stance and stance != posture:
        raise refusal(handles.POSITIONING, f"Only a rider or a flyer can act from another posture. {actor} must move.")
    if posture != "offensive":
        actor.note(handles.RULE_OF_POSTURE[posture], f"Posture: {posture}")
    return None if posture == "fled" else posture
