"""A consistent copy of a database that is in use."""

import os
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from app.store.database import Database
from app.store.schema import UnusableDatabase


def back_up(database: Database, to: Path) -> None:
    """The file appears only once it is whole, and never replaces another."""
    if to.exists():
        raise UnusableDatabase(f"{to} exists. Choose a new name, so that no backup is lost.")
    try:
        with tempfile.TemporaryDirectory(dir=to.parent, prefix=".referee-") as folder:
            draft = Path(folder) / "backup"
            draft.touch(0o600)
            if database.file:
                _copy_sqlite(database.file, draft)
            else:
                _dump_postgres(database, draft)
            draft.rename(to)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"Cannot back up to {to}: {error}.") from None


def _copy_sqlite(file: Path, to: Path) -> None:
    if not file.is_file():
        raise UnusableDatabase(f"There is no database at {file}.")
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(to)) as copy:
        source.backup(copy)
        if (verdict := copy.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
            raise UnusableDatabase(f"The database is damaged: {verdict}.")


def _dump_postgres(database: Database, to: Path) -> None:
    # The password goes in the environment, where other users of the machine cannot read it.
    url = database.url._replace(drivername="postgresql", password=None).render_as_string()
    password = {"PGPASSWORD": database.url.password} if database.url.password else {}
    command = ["pg_dump", "--format=custom", "--no-password", f"--file={to}", f"--dbname={url}"]
    done = subprocess.run(command, env=os.environ | password, capture_output=True, text=True)
    if done.returncode:
        raise UnusableDatabase(" ".join(done.stderr.split()))
