"""A JSON object in a file, one of whose lists may be too long to hold."""

import codecs
import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import ijson

from app.common import limits
from app.common.errors import MalformedBody, TooLarge
from app.common.json_text import check_shape


class _Object(dict[str, Any]):
    def __setitem__(self, key: str, value: Any) -> None:
        if key in self:
            raise MalformedBody(f"This is not valid JSON: the key '{key[:100]}' is given twice.")
        super().__setitem__(key, value)


class JsonFile:
    """As strict as `parse_json`. No more than `most_held` bytes of it may come between one item and the next."""

    def __init__(self, file: IO[bytes], most_held: float = math.inf) -> None:
        self._file, self._most_held = file, most_held
        self.position = self._last_item = 0

    def without_items(self, name: str) -> Any:
        """The document, with that list empty."""

        def tokens() -> Iterator[tuple[str, str, Any]]:
            item = f"{name}.item"
            for token in ijson.parse(self, use_float=True):
                if token[0] == item:
                    self._last_item = self.position
                elif not token[0].startswith(f"{item}."):
                    yield token

        with self._reading():
            [document] = ijson.items(tokens(), "", map_type=_Object)
        check_shape(document, limits.EXPORT_NESTING, math.inf)
        return document

    def items(self, name: str) -> Iterator[Any]:
        self._most_held = math.inf  # `without_items` has been through it
        with self._reading():
            for item in ijson.items(self, f"{name}.item", use_float=True, map_type=_Object):
                check_shape(item, limits.EXPORT_NESTING, math.inf)
                yield item

    def read(self, size: int) -> bytes:
        """For the parser, which takes only UTF-8."""
        self.position += len(piece := self._text.read(size).encode() if size else b"")
        if self.position - self._last_item > self._most_held:
            raise TooLarge(f"One event, and all that is not an event, are each limited to {self._most_held:,} bytes.")
        return piece

    @contextmanager
    def _reading(self) -> Iterator[None]:
        self._file.seek(0)
        encoding = json.detect_encoding(self._file.read(4))
        self._file.seek(0)
        self._text, self.position = codecs.getreader(encoding)(self._file), 0
        try:
            yield
        except UnicodeError:
            raise MalformedBody("This is neither UTF-8 nor UTF-16. Save the file as UTF-8.") from None
        except ijson.JSONError as error:
            raise MalformedBody(f"This is not valid JSON: {' '.join(str(error).split())[:200]}") from None
