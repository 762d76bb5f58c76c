"""Any expression is refused, or gives a value of its type or a clear error. EXPRESSIONS=500000 makes it a long run."""

import os
import random
from contextlib import suppress

from app.common.errors import RefereeError
from app.common.work import metered
from app.dice.formula import Formula
from app.games.defined.checking import Checker, Mistake
from app.games.defined.expressions import expression
from app.games.defined.frames import ITSELF, Frame, Lone, World
from app.games.defined.templates import dice_template, text_template
from tests.playing import library

EXPRESSIONS = int(os.environ.get("EXPRESSIONS", "5000"))
WORDS = (
    "0 1 -3 999999999 true 'fire' 'prone' '' '1d6' [] hp dead name abilities skills attacks powers conditions carried "
    "resistances spent hit_die bypassed_by options one one money None 1.5 é ( '"
)
FIELDS = "name strength damage dice type save inflicts helpless other count recharge id __dict__ perception"
FORMS = [
    *("@ + @", "@ * @", "@ // @", "@ % @", "-@", "not @", "@ and @", "@ < @", "@ == @", "@ in @", "(@ if @ else @)"),
    *("@.$", "@.$", "@[0].$", "@[@]", "@[0]", "@[@:@]", "[@, @]", "[@ for one in @]", "[one for one in @ if @]"),
    *(f"{name}(@)" for name in ("min", "sum", "abs", "count", "all", "len", "sorted", "keys", "given")),
    *("max(@, @)", "multiplied(@, @)"),
]
VALUES = {"int": int, "bool": bool, "text": str, "dice": Formula, "list": tuple, "map": dict}


def written(chance, depth):
    if not depth or chance.random() < 0.35:
        return chance.choice(WORDS.split())
    form = chance.choice(FORMS).replace("$", chance.choice(FIELDS.split()))
    return "".join(written(chance, depth - 1) if one == "@" else one for one in form)


def test_random_expressions():
    rules, chance, accepted = library().get("srd5"), random.Random(1), 0
    game = rules.defined_game
    scope = game.violations.__self__.characters.scope()
    scope.terms = type(scope.terms)(**vars(scope.terms))
    sheet = rules.rules["srd5.npc.adult_green_dragon"].sheet
    sheet = game.complete(rules, game.sheet.model_validate(sheet.model_dump(exclude_unset=True) | {"items": ["Rope"]}))
    for _ in range(EXPRESSIONS):
        source, scope.terms.checker = written(chance, 3), Checker([])
        frame = Frame(World(rules), {ITSELF: Lone(sheet)})
        try:
            with suppress(Mistake, RefereeError), metered():
                code = expression(source, scope, ())
                accepted += 1
                assert isinstance(code.run(frame), VALUES.get(code.type.form, object))
                assert isinstance(text_template(f"{{{source}}}", scope, ())(frame), str)
                assert isinstance(dice_template(f"1d6+{{{source}}}", scope, ())(frame), Formula)
        except Exception as error:
            error.add_note(source)
            raise
    assert accepted > EXPRESSIONS / 10
