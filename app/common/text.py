"""Bytes to text, as editors on any system save it."""

import json
import re
import unicodedata

from app.common.errors import Invalid


def decode(raw: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark."""
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Invalid(f"Line {line} is neither UTF-8 nor UTF-16. Save the file as UTF-8.") from None


def lookalike_in(text: str) -> str:
    """A sentence to append to a syntax error, if a word processor has put its own space or quote there."""
    found = re.search("[\u00a0\u2000-\u200b\u202f\u3000\u2018-\u201f\uff1a]", text)
    if not found:
        return ""
    return f" It has a {unicodedata.name(found[0]).lower()} (U+{ord(found[0]):04X}). Type a plain one in its place."
