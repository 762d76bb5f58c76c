"""The scale of time that regeneration and durations share."""

from app.games.modos.rules import handles
from app.games.modos.rules.names import SpanWord
from app.games.modos.rules.options import Rules

_BY_THE_CLOCK = {"minute": 60, "four_minutes": 240, "hour": 3_600, "day": 86_400}


def seconds_in(rules: Rules, span: SpanWord) -> int:
    return _BY_THE_CLOCK.get(span) or rules.rule(handles.ACTION_TIME if span == "action" else handles.ROUND).seconds
