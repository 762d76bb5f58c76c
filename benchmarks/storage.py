"""Durable commits, and how reads and commits hold up in a large database."""

import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import MetaData, event
from sqlmodel import Field, Session, SQLModel, create_engine

from benchmarks.bodies import ORC
from benchmarks.harness import SECONDS, referee, side_by_side, wrk
from tests.clients import Member

GIANT = ORC | {"attributes": {"warrior": 10_000, "rogue": 0, "mage": 0}}


class Bare(SQLModel):
    metadata = MetaData()


class Fighter(Bare, table=True):
    id: int = Field(primary_key=True)
    hp: int = 0


class Blow(Bare, table=True):
    id: int | None = Field(default=None, primary_key=True)
    text: str


def committed_attacks(server, *gms, **load):
    """Every blow hits, and wounds a fresh target: at 3 damage or so a blow, none falls within a round."""
    target = GIANT | {"attributes": {"warrior": 9_000, "rogue": 0, "mage": 0}}
    bodies = [
        {"attacker": gm.character("Attacker", GIANT), "target": gm.character("Target", target)}
        | {"weapon": "unarmed", "commit": True}
        for gm in gms
    ]
    measured = wrk(f"{server.url}/v1/wrm/attack", bodies, tokens=[gm.token for gm in gms], **load)
    assert all(0 < gm.sheet(body["target"])["hp"] < 9_000 for gm, body in zip(gms, bodies, strict=True))
    return measured


def commits():
    with tempfile.TemporaryDirectory() as folder, referee() as server:
        engine = create_engine(f"sqlite:///{folder}/bare.db")
        durable = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL"
        event.listen(engine, "connect", lambda connection, _: connection.executescript(durable).close())
        Bare.metadata.create_all(engine)
        with Session(engine) as session, session.begin():
            session.add_all([Fighter(id=1), Fighter(id=2)])

        def bare_loop():
            began, count = time.perf_counter(), 0
            while (elapsed := time.perf_counter() - began) < SECONDS:
                with Session(engine) as session, session.begin():
                    for fighter in [session.get(Fighter, one) for one in (1, 2)]:
                        fighter.hp -= 1
                    session.add(Blow(text="A hit"))
                count += 1
            return count / elapsed

        gms = [Member.founding(server.client) for _ in range(32)]
        for name, some, target in (("one campaign", gms[:1], 0.4), ("32 campaigns", gms, 0.6)):
            side_by_side(
                f"Committed attacks on SQLite, from {name}",
                lambda some=some: committed_attacks(server, *some).per_second,
                bare_loop,
                target,
            )
        engine.dispose()


@contextmanager
def _stocked(characters, events):
    """One campaign, filled with copies of a real character and a real attack. Gives a rate for each measure."""
    with tempfile.TemporaryDirectory() as folder, referee(Path(folder)) as server:
        gm = Member.founding(server.client)
        orc = gm.character("Orc", ORC)
        gm.commit("wrm/attack", [5, 2, 4], attacker=orc, target=gm.character("Other", ORC), weapon="axe")
        numbers = "WITH RECURSIVE n(i) AS (SELECT 5 UNION ALL SELECT i + 1 FROM n WHERE i < {})"
        with closing(sqlite3.connect(f"{folder}/referee.db")) as database:
            database.executescript(f"""
                {numbers.format(characters + 2)} INSERT INTO characters
                    (campaign_id, id, revision, name, game, ruleset, sheet, visibility, consent)
                SELECT campaign_id, printf('chr_%022x', i), revision, name, game, ruleset, sheet, visibility, consent
                FROM n, characters WHERE id = '{orc}';
                {numbers.format(events)} INSERT INTO events (campaign_id, number, body)
                SELECT campaign_id, i, body FROM n, events WHERE number = 4;
                INSERT INTO mentions SELECT campaign_id, printf('chr_%022x', number % {characters}), number
                FROM events WHERE number > 4;
                UPDATE campaigns SET last_event = {events};
                PRAGMA wal_checkpoint(TRUNCATE);
            """)
        middle = f"chr_{characters // 2:022x}"
        yield {
            "A character read": lambda: wrk(f"{server.url}/v1/characters/{middle}", None, gm.headers).per_second,
            "A list page": lambda: wrk(f"{server.url}/v1/characters?cursor={middle}", None, gm.headers, 4).per_second,
            "A commit": lambda: committed_attacks(server, gm).per_second,
        }


def scale():
    with _stocked(100_000, 1_000_000) as large, _stocked(1_000, 10_000) as small:
        for name in large:
            side_by_side(f"{name}, in a large database", large[name], small[name], 0.8)
