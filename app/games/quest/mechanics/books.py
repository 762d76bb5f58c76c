"""Which books a career opens, and how many spells may be prepared from them."""

from app.common.models import Report
from app.engine.verdict import finding
from app.games.quest.mechanics.picks import Findings, either
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.magic import Book
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSheet
from app.games.quest.traits import Build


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


def spell_violations(rules: Rules, sheet: QuestSheet, among: list[Shelf]) -> Findings:
    for spell in sheet.spells:
        if not shelf_with(spell.book, among):
            book = rules.get(Book, spell.book)
            yield finding(book, f"{spell.name} is from {book.name}, which this warrior cannot open.")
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
