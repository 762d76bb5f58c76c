"""uvicorn's fast HTTP protocol, for clients that offer HTTP/2."""

import re

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_UPGRADE = re.compile(rb"\r\nupgrade:[^\r\n]*", re.IGNORECASE)
_LONGEST_HEAD = 64 * 1024


class DecliningUpgrades(HttpToolsProtocol):
    """httptools drops the body of a request that offers an upgrade, as Java's all do. So it never sees the offer."""

    _head_so_far: bytes | None = b""
    """None while the parser is in the middle of a request."""

    def data_received(self, data: bytes) -> None:
        if self._head_so_far is not None:
            head, blank_line, rest = (self._head_so_far + data).partition(b"\r\n\r\n")
            if not blank_line and head[:1].isalpha() and b"\n\n" not in head and len(head) < _LONGEST_HEAD:
                self._head_so_far = head
                return
            data, self._head_so_far = _UPGRADE.sub(b"", head) + blank_line + rest, b""
        super().data_received(data)

    def on_message_begin(self) -> None:
        self._head_so_far = None
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._head_so_far = b""
        super().on_message_complete()
