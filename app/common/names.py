"""Matching names the way people type them, and putting them in a sentence."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_APOSTROPHES = re.compile(r"['`\u2018\u2019\u02bc]")
_ACCENTS = re.compile(r"(?<=[a-z\u00df-\u024f\u0400-\u052f])[\u0300-\u036f]+")
_STROKES = str.maketrans("\u00f8\u0142\u0111\u0131", "oldi")
_VOWEL_SOUND = re.compile(r"(?!uni|use)[aeiou]|8|1[18]\b", re.IGNORECASE)


def slug(name: str) -> str:
    """`Hunter's Eye` becomes `hunters_eye`."""
    if name.isascii() and name.isalpha():
        return name.lower()
    plain = _APOSTROPHES.sub("", unicodedata.normalize("NFKC", name).casefold())
    return _SEPARATORS.sub("_", plain).strip("_")


def fold(name: str) -> str:
    """The form in which two names are compared: no case, spaces, hyphens or apostrophes."""
    return slug(name).replace("_", "")


def loosely(name: str) -> str:
    """`fold`, with no accents on Latin or Cyrillic letters either. In other scripts a mark makes another letter."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", fold(name))).translate(_STROKES)
    return unicodedata.normalize("NFC", bare)  # or a search for a bare letter would find it with any mark


def by_name(name: str, among: Iterable[T], name_of: Callable[[T], str] = str) -> T | None:
    """The one of this name. Accents count only where they tell two apart."""
    near = [one for one in among if loosely(name_of(one)) == loosely(name)]
    exact = [one for one in near if fold(name_of(one)) == fold(name)]
    return exact[0] if exact else near[0] if len({fold(name_of(one)) for one in near}) == 1 else None


def with_article(name: object) -> str:
    """`a Wizard`, `an Assassin`, `an 8`."""
    return f"an {name}" if _VOWEL_SOUND.match(str(name)) else f"a {name}"


def hint(name: str, known: Iterable[str]) -> str:
    """A sentence to append to an error: the nearest match, or else the few that there are."""
    by_fold = {fold(candidate): candidate for candidate in known}
    if nearest := difflib.get_close_matches(fold(name[:100]), by_fold, n=1):
        return f" Did you mean '{by_fold[nearest[0]]}'?"
    if 0 < len(by_fold) <= 12:
        return f" Use one of: {', '.join(by_fold.values())}."
    return ""
