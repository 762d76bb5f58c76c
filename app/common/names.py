"""Matching names the way people type them, and putting them in a sentence."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_APOSTROPHES = re.compile(r"['`\u2018\u2019\u02bc]")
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
