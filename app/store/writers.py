"""The threads that write. Each takes jobs in the order that they came."""

import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any, TypeVar

from app.store.database import Database

T = TypeVar("T")
_Job = tuple[Callable[[], Any], Future[Any]]
# How long the first of a group may be kept from its answer by those who come after.
_GROUP_SECONDS = 0.02


class Writers:
    """SQLite takes one write at a time, so there the jobs that are waiting share a commit."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._starting = threading.Lock()

    def submit(self, work: Callable[[], T]) -> Future[T]:
        """Its future is done only once what it wrote is committed."""
        with self._starting:
            while len(self._threads) < (1 if self._database.file else 8):
                self._threads.append(threading.Thread(target=self._serve, name="writer", daemon=True))
                self._threads[-1].start()
        self._jobs.put((work, future := Future[T]()))
        return future

    def close(self) -> None:
        """Finishes the jobs that are waiting."""
        with self._starting:
            threads, self._threads = self._threads, []
        for _ in threads:
            self._jobs.put(None)
        for thread in threads:
            thread.join()

    def _serve(self) -> None:
        while job := self._jobs.get():
            for tell in self._run([job]):
                tell()
            del job  # or an idle thread would hold on to its request

    def _run(self, group: list[_Job]) -> list[Callable[[], None]]:
        is_shared, until = bool(self._database.file) and not self._jobs.empty(), time.monotonic() + _GROUP_SECONDS
        answers = []
        try:
            with self._database.group() if is_shared else nullcontext():
                for work, future in group:
                    answers.append(_attempt(work, future))
                    if is_shared and time.monotonic() < until:
                        self._take_into(group)
        except Exception as error:  # the commit failed, so none of them happened
            return [partial(future.set_exception, error) for _, future in group if not future.cancelled()]
        return answers

    def _take_into(self, group: list[_Job]) -> None:
        with suppress(queue.Empty):
            if job := self._jobs.get_nowait():
                group.append(job)
            else:
                self._jobs.put(None)


def _attempt(work: Callable[[], Any], future: Future[Any]) -> Callable[[], None]:
    if not future.set_running_or_notify_cancel():
        return lambda: None
    try:
        return partial(future.set_result, work())
    except Exception as error:
        return partial(future.set_exception, error)
