"""Which books a career opens, and how many spells may be prepared from them."""

from collections.abc import Iterable

from app.common.models import Report
from app.engine.table import refusal
from app.engine.verdict import finding
from app.games.quest.mechanics.picks import Findings, either
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.magic import Book, Casting, Spell
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import PreparedSpell, QuestSeat, QuestSheet
from app.games.quest.traits import Build, build_of


class OpenBook(Report):
    """A book of magic."""

    rule: str
    """Its id."""
    book: str
    """As a sheet writes it."""
    name: str
    """As people say it."""


class Shelf(Report):
    """Books that share one allowance of spells."""

    books: list[OpenBook]
    """The books."""
    prepare: int | None
    """How many spells may be chosen from them for an adventure. Null if all can be cast."""
    prepared: int
    """How many the sheet has chosen."""
    advanced: bool
    """They open only at a high level, of the GM's choosing."""


def shelves(rules: Rules, sheet: QuestSheet, build: Build) -> list[Shelf]:
    if build.career is None:
        return []
    found = []
    for allowance in build.career.rule.books:
        books = [rules.get(Book, key) for key in allowance.books]
        opened = {book.key: book for book in books if not allowance.own_lore or book.lore == build.career.choice}
        if opened:
            shelf = Shelf(
                books=[OpenBook(rule=book.id, book=key, name=book.name) for key, book in opened.items()],
                prepare=allowance.prepare,
                prepared=sum(spell.book in opened for spell in sheet.spells),
                advanced=allowance.advanced,
            )
            found.append(shelf)
    return found


def shelf_with(book: str, among: list[Shelf]) -> Shelf | None:
    return next((shelf for shelf in among if any(one.book == book for one in shelf.books)), None)


def casting_of(rules: Rules, sheet: QuestSheet, build: Build) -> Casting | None:
    if key := (build.career and build.career.rule.casting) or sheet.casting:
        return rules.get(Casting, key)
    casts = sheet.is_monster and sheet.spells and rules.has(handles.MONSTER_CASTING)
    return rules.rule(handles.MONSTER_CASTING) if casts else None


def is_prepared(rules: Rules, sheet: QuestSheet, spell: Spell) -> bool:
    return any(one.book == spell.book and rules.find(("spell",), one.name) is spell for one in sheet.spells)


def require_open(seat: QuestSeat, build: Build, name: str, book: str) -> Shelf | None:
    """Someone with no career of magic has no shelves, and casts what is on the sheet."""
    rules = seat.table.rules
    if not (build.career and build.career.rule.casting):
        return None
    if (shelf := shelf_with(book, shelves(rules, seat.sheet, build))) is None:
        rule = rules.get(Book, book)
        raise refusal(rule, f"{name} is from {rule.name}, which {seat} cannot open.")
    return shelf


def require_known(seat: QuestSeat, build: Build, spell: Spell) -> None:
    shelf = require_open(seat, build, spell.name, spell.book)
    if shelf and seat.sheet.battle_level < spell.battle_level:
        raise refusal(spell, f"{spell.name} needs battle level {spell.battle_level}.")
    is_free = shelf and shelf.prepare is None and not shelf.advanced
    if not (is_free or is_prepared(seat.table.rules, seat.sheet, spell)):
        raise refusal(handles.BOOKS, f"{seat} has not prepared {spell.name}: see spells on the sheet.")


def prepared(spell: Spell) -> PreparedSpell:
    return PreparedSpell(name=spell.name, book=spell.book)


def prepare(seat: QuestSeat, names: Iterable[str]) -> None:
    rules = seat.table.rules
    spells = tuple(prepared(rules.get(Spell, name)) for name in dict.fromkeys(names))
    seat.change(handles.BOOKS, f"Prepares: {', '.join(one.name for one in spells) or 'nothing'}", spells=spells)
    among = shelves(rules, seat.sheet, build_of(rules, seat.sheet))
    for found in spell_violations(rules, seat.sheet, among, seat.name):
        raise refusal(found.rule, found.detail)


def spell_violations(rules: Rules, sheet: QuestSheet, among: list[Shelf], who: str = "this warrior") -> Findings:
    for spell in sheet.spells:
        if not shelf_with(spell.book, among):
            book = rules.get(Book, spell.book)
            yield finding(book, f"{spell.name} is from {book.name}, which {who} cannot open.")
        listed = rules.find(("spell",), spell.name)
        if isinstance(listed, Spell) and listed.battle_level > sheet.battle_level:
            yield finding(listed, f"{listed.name} needs battle level {listed.battle_level}.")
    for shelf in among:
        if shelf.prepare is not None and shelf.prepared > shelf.prepare:
            books = either(one.book for one in shelf.books)
            yield finding(
                handles.BOOKS, f"{shelf.prepared} spells are prepared from {books}; the limit is {shelf.prepare}."
            )


def spell_warnings(among: list[Shelf]) -> Findings:
    for shelf in among:
        if shelf.advanced and shelf.prepared:
            yield finding(handles.BOOKS, f"{either(one.book for one in shelf.books)} opens only when the GM says so.")
