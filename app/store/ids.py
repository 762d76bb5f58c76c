"""Ids. They sort in the order they were made, which is the order of lists."""

import secrets
import threading
import time

_lock = threading.Lock()
_last = 0


def new_id(prefix: str) -> str:
    global _last
    with _lock:  # some clocks tick too slowly to tell three bandits apart
        _last = moment = max(_last + 1, time.time_ns() // 1_000)
    return f"{prefix}_{moment:014x}{secrets.token_hex(4)}"
