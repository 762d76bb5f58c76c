"""Bytes to text, as editors on any system save it."""

import json

from app.common.errors import Invalid


def decode(raw: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark."""
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Invalid(f"Line {line} is neither UTF-8 nor UTF-16. Save the file as UTF-8.") from None
