"""From a document to a ruleset: apply its operations to what it extends, then check the whole."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Literal

from pydantic import ValidationError

from app.common.errors import Fault, InvalidRuleset, RefereeError
from app.common.models import Model
from app.common.names import hint, slug
from app.common.pointers import Path, pointer
from app.common.validation import faults, first_errors, headline
from app.common.work import unmetered
from app.engine.game import Game
from app.engine.rules import Procedure, Rule
from app.engine.ruleset import Ruleset
from app.engine.rulesets.consistency import MOST_FAULTS, check_whole
from app.engine.rulesets.defining import DefineGame, defined_game
from app.engine.rulesets.document import RulesetDocument
from app.engine.vocabulary import kind_of

OPERATIONS = ("add", "replace", "change", "remove")


@unmetered()
def compose(
    data: object,
    games: Mapping[str, Game[Any, Any]],
    find: Callable[[str], Ruleset[Any]],
    define: DefineGame | None = None,
    *,
    is_new: bool = False,
) -> Ruleset[Any]:
    """The ruleset, or `InvalidRuleset` with every error in it. `find` looks up what it extends.

    One that `is_new` is also refused for slips that an earlier release let through.
    """
    found: list[Fault] = []
    document = _read_document(data, found)
    if document and isinstance(data, dict) and (parent := _parent(document, find, found)) is not False:
        if document.define is not None and define:
            taken = [one.id for one in games.values() if not one.defined]
            game = defined_game(document, _digest(data, parent), parent, define, taken, found)
        else:
            game = _game(document, games, parent, found)
        ruleset = game and _Composer(game, parent, found, is_new).compose(document, data)
        if ruleset and not found:
            return ruleset
    raise InvalidRuleset(headline(found), errors=found)


def _validated(model: type[Model], data: object, at: Path, found: list[Fault]) -> Any:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        found += faults(first_errors(error), model, data, at)
        return None


def _read_document(data: object, found: list[Fault]) -> RulesetDocument | None:
    document: RulesetDocument | None = _validated(RulesetDocument, data, (), found)
    if document is None and isinstance(data, dict):
        # Carry on without the fields that are wrong, so that the rules' errors are reported too.
        wrong = {fault.pointer.split("/")[1] for fault in found if fault.pointer}
        rest = {key: data[key] for key in RulesetDocument.model_fields if key in data and key not in wrong}
        if not rest.keys().isdisjoint(("extends", "game", "define")):
            document = _validated(RulesetDocument, {"id": "draft", "version": "0.0.0"} | rest, (), [])
    return document


def _parent(
    document: RulesetDocument, find: Callable[[str], Ruleset[Any]], found: list[Fault]
) -> Ruleset[Any] | Literal[False] | None:
    """False if it cannot be found."""
    if document.extends is None:
        return None
    try:
        parent = find(document.extends)
    except RefereeError as error:
        found.append(Fault(pointer="/extends", detail=error.detail))
        return False
    if "@" not in document.extends:
        detail = f"Name the version, as in {parent.ref}, so that what you extend never changes."
        found.append(Fault(pointer="/extends", detail=detail))
    return parent


def _game(
    document: RulesetDocument, games: Mapping[str, Game[Any, Any]], parent: Ruleset[Any] | None, found: list[Fault]
) -> Game[Any, Any] | None:
    if parent:
        if document.game not in (None, parent.game):
            found.append(Fault(pointer="/game", detail=f"{parent.ref} is a ruleset of {parent.game}."))
        return parent.defined_game or games[parent.game]
    if (game := games.get(document.game or "")) and not game.defined:
        return game
    at, detail = "/extends", "Name the ruleset that this one extends, as id@version, or `define` a game."
    if document.game and not game:
        at, detail = "/game", f"There is no game '{document.game}'.{hint(document.game, games)}"
    found.append(Fault(pointer=at, detail=detail))
    return None


class _Composer:
    def __init__(self, game: Game[Any, Any], parent: Ruleset[Any] | None, found: list[Fault], is_new: bool) -> None:
        self.is_new = is_new
        self.game = game
        self.parent = parent
        self.found = found
        self.rules = dict(parent.rules) if parent else {}
        self.written = dict(parent.written) if parent else {}
        self.places: dict[str, Path] = {}
        """Where this document last touched each id."""
        self.broken: set[str] = set()

    def compose(self, document: RulesetDocument, data: dict[str, Any]) -> Ruleset[Any]:
        parent, vocabulary = self.parent, self.game.vocabulary
        inherited = parent.options.model_dump(exclude_unset=True) if parent else {}
        if document.define is not None:
            inherited = {name: value for name, value in inherited.items() if name in vocabulary.options.model_fields}
            self._start_afresh(document)
        options = _validated(vocabulary.options, inherited | document.options, ("options",), self.found)
        for index, entry in enumerate(document.rules):
            if len(self.found) >= MOST_FAULTS:
                raise InvalidRuleset(headline(self.found), errors=self.found)
            self._apply(entry, document.origin, ("rules", index))
        credits = dict.fromkeys(filter(None, [parent.credit if parent else "", document.credit]))
        draft = Ruleset(
            id=document.id,
            version=document.version,
            game=self.game.id,
            name=document.name or document.id,
            description=document.description,
            credit="\n\n".join(credits),
            parent=parent.ref if parent else None,
            digest=_digest(data, parent),
            vocabulary=vocabulary,
            options=options or vocabulary.options(),
            rules=self.rules,
            written=self.written,
            document=data,
            defined_game=self.game if self.game.defined else None,
        )
        return replace(draft, rules=check_whole(self.game, draft, self.places, self.broken, self.found))

    def _start_afresh(self, document: RulesetDocument) -> None:
        """With a new definition's own rules, and with those that it inherits read again by its kinds."""
        assert self.game.defined
        old = self.parent.vocabulary.handle_by_id if self.parent else {}
        touched = {str(entry.get("id")).lower() for entry in document.rules}  # these are read once they are changed
        for rule_id, written in list(self.written.items()):
            if rule_id in old or rule_id not in touched:
                del self.rules[rule_id], self.written[rule_id]
            if rule_id not in old and rule_id not in touched:
                self._write(rule_id, dict(written), ("extends", rule_id))
        for written in self.game.defined.rules:
            self._write(written["id"], {"origin": document.origin, **written}, ("define",))

    def _apply(self, entry: dict[str, Any], origin: str, at: Path) -> None:
        fields = dict(entry)
        operation, rule_id = slug(str(fields.pop("op", "add"))), fields.get("id")
        if operation not in OPERATIONS:
            return self._fault((*at, "op"), f"Unknown operation '{operation}'.{hint(operation, OPERATIONS)}")
        if not isinstance(rule_id, str):
            return self._fault((*at, "id"), "A rule needs an id, such as wrm.race.gnome.")
        rule_id = fields["id"] = rule_id.lower()
        if rule_id in self.places:
            return self._fault((*at, "id"), f"'{rule_id}' is already at {pointer(self.places[rule_id])}.")
        if operation == "add" and rule_id in self.rules:
            return self._fault((*at, "id"), f"'{rule_id}' exists. To alter it, use op: change or op: replace.")
        if operation != "add" and rule_id not in self.rules:
            return self._fault((*at, "id"), f"There is no '{rule_id}' to {operation}.{hint(rule_id, self.rules)}")
        self.places[rule_id] = at
        if operation == "remove":
            for field in fields.keys() - {"id"}:
                self._fault((*at, field), "A removal takes only an id.")
            del self.rules[rule_id], self.written[rule_id]
            return None
        old = self.written[rule_id] if operation == "change" else {}
        written = {key: v for key, v in {**old, "origin": origin, **fields}.items() if v is not None}
        self._write(rule_id, written, at)
        if self.is_new and rule_id not in self.broken:
            self._refuse_slips(self.rules[rule_id], fields, at)
        return None

    def _refuse_slips(self, rule: Rule, given: dict[str, Any], at: Path) -> None:
        """A null resets a field, so one that the rule lacks is no error to the model."""
        known = {field.alias or name for name, field in type(rule).model_fields.items()}
        for key in (key for key, value in given.items() if value is None and key not in known):
            self._fault((*at, key), f"Unknown field '{key}'. If it is the rest of a text, the text needs quotes.")
        for inside, detail in rule.slips():
            if inside[0] in given:
                self._fault((*at, *inside), detail)

    def _write(self, rule_id: str, written: dict[str, Any], at: Path) -> None:
        model = self._model(rule_id, written, at)
        rule = _validated(model, written | {"kind": kind_of(model)}, at, self.found) if model else None
        if rule is None:
            self.broken.add(rule_id)
            if self.game.defined:  # what it would have replaced may be of another definition's kind
                self.rules.pop(rule_id, None)
            return
        unknown_to_code = isinstance(rule, Procedure) and rule_id not in self.game.vocabulary.handle_by_id
        if unknown_to_code and (rule.automation != "reminder" or rule.effects):
            detail = "No code carries out this procedure, so it needs automation: reminder and no effects."
            self._fault(at, detail + hint(rule_id, self.game.vocabulary.handle_by_id))
        self.rules[rule_id], self.written[rule_id] = rule, written

    def _model(self, rule_id: str, written: dict[str, Any], at: Path) -> type[Rule] | None:
        vocabulary = self.game.vocabulary
        kind = slug(str(written.get("kind", "")))
        handle = vocabulary.handle_by_id.get(rule_id)
        if not kind:
            advice = " To alter only some fields, use op: change." if rule_id in self.rules else ""
            self._fault((*at, "kind"), f"A whole rule needs its kind.{advice}")
        elif kind not in vocabulary.models:
            self._fault((*at, "kind"), f"Unknown kind '{kind}'.{hint(kind, vocabulary.models)}")
        elif handle and kind != kind_of(handle.model):
            self._fault((*at, "kind"), f"The game needs '{rule_id}' to be of kind {kind_of(handle.model)}.")
        else:
            return handle.model if handle else vocabulary.models[kind]
        return None

    def _fault(self, at: Path, detail: str) -> None:
        self.found.append(Fault(pointer=pointer(at), detail=detail))


def _digest(data: object, parent: Ruleset[Any] | None) -> str:
    """Of the document's content and its parent's digest, so that layout, comments and key order do not count."""
    content = json.dumps([parent.digest if parent else None, data], sort_keys=True, separators=(",", ":"))
    return f"sha256:{hashlib.sha256(content.encode()).hexdigest()}"
