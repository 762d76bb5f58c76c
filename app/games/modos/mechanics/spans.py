"""The scale of time that regeneration and durations share."""

from app.games.modos.catalog import ACTION_TIME, ROUND
from app.games.modos.sheet import Rules
from app.games.modos.words import SpanWord

_BY_THE_CLOCK = {"minute": 60, "four_minutes": 240, "hour": 3_600, "day": 86_400}


def seconds_in(rules: Rules, span: SpanWord) -> int:
    return _BY_THE_CLOCK.get(span) or rules.rule(ACTION_TIME if span == "action" else ROUND).seconds
