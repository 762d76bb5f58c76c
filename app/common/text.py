"""Bytes to text, as editors on any system save it."""

import codecs

from app.common.errors import Invalid


def decode(raw: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark."""
    encoding = "utf-8-sig"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in raw[:2] and len(raw) > 1:  # JSON and YAML start with ASCII, half of which is then zero
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Invalid(f"Line {line} is neither UTF-8 nor UTF-16. Save the file as UTF-8.") from None
