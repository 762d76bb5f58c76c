"""Where faces come from: secure randomness, a seed, or dice rolled on a real table."""

import hashlib
import os
import random
import struct
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.common import limits
from app.common.errors import DiceNeeded, InvalidDice, NextDie
from app.common.models import Model, Name

Faces = Annotated[tuple[Annotated[int, Field(strict=True)], ...], Field(max_length=limits.DICE, fail_fast=True)]

_BLOCK = struct.Struct(">8I")


class Source:
    """The system's secure randomness, and the base of every other source."""

    _words: Iterator[int] = iter(())

    def face(self, sides: int, roll: str, purpose: str) -> int:
        unbiased = 2**32 - 2**32 % sides
        while True:
            for word in self._words:
                if word < unbiased:
                    return word % sides + 1
            self._words = iter(_BLOCK.unpack(self._block()))

    def _block(self) -> bytes:
        return os.urandom(_BLOCK.size)

    def finish(self) -> None:
        """Called once the last die has been rolled."""


class Seeded(Source):
    """A stream that is the same on every platform and in every release. docs/dice.md defines it."""

    def __init__(self, seed: str) -> None:
        self._seed = seed.encode()
        self._blocks = count()

    def _block(self) -> bytes:
        return hashlib.sha256(self._seed + next(self._blocks).to_bytes(8, "big")).digest()


class Sampled(Source):
    """Quick dice for estimating odds. They are seeded, so that the same question gets the same answer."""

    def __init__(self, seed: int | str = 0) -> None:
        self.random = random.Random(seed)

    def face(self, sides: int, roll: str, purpose: str) -> int:
        return int(self.random.random() * sides) + 1


class Supplied(Source):
    """These faces in order, and then `rest` if there is one."""

    def __init__(self, faces: Sequence[int], rest: Source | None = None) -> None:
        self._faces = faces
        self._rest = rest
        self._used = 0

    def face(self, sides: int, roll: str, purpose: str) -> int:
        if self._used == len(self._faces):
            if self._rest is None:
                raise DiceNeeded(NextDie(sides=sides, purpose=purpose, roll=roll))
            return self._rest.face(sides, roll, purpose)
        face = self._faces[self._used]
        if not 1 <= face <= sides:
            raise InvalidDice(
                f"The die for {purpose} has faces 1 to {sides}, and no {face}.", at=f"/dice/faces/{self._used}"
            )
        self._used += 1
        return face

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise InvalidDice(
                f"Only {self._used} of the {len(self._faces)} faces were needed.", at=f"/dice/faces/{self._used}"
            )


class Replayed(Source):
    """Each roll gets the faces it had before. Rolls that no longer happen drop out; new ones are `rest`'s."""

    def __init__(self, rolls: Mapping[str, Sequence[int]], rest: Source | None = None) -> None:
        self._rest = rest or Source()
        self._rolls = {roll: iter(faces) for roll, faces in rolls.items()}

    def face(self, sides: int, roll: str, purpose: str) -> int:
        face = next(self._rolls[roll], None) if roll in self._rolls else None
        if face is None:
            return self._rest.face(sides, roll, purpose)
        if not 1 <= face <= sides:
            raise InvalidDice(f"The die for {roll} has faces 1 to {sides}, and no {face}.", at="/dice/rolls")
        return face


class DiceChoice(Model):
    """Dice other than the system's secure randomness. Give one of `seed`, `faces` and `rolls`."""

    seed: Name | None = None
    """Any text. The same seed always gives the same dice."""
    faces: Faces | None = None
    """Faces rolled elsewhere, in the order that the action documents."""
    then: Literal["random"] | None = None
    """With `faces`: roll any further dice, in place of answering `dice_needed`."""
    rolls: Annotated[dict[Name, Faces], Field(max_length=limits.DICE)] | None = None
    """The `faces` of an earlier response's rolls, by id. Other rolls are random. Use it with `spends`."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if [self.seed, self.faces, self.rolls].count(None) != 2:
            raise ValueError("Give exactly one of seed, faces and rolls")
        if self.then and self.faces is None:
            raise ValueError("'then' goes with faces")
        return self


def source_for(choice: DiceChoice | None) -> Source:
    if choice is None:
        return Source()
    if choice.seed is not None:
        return Seeded(choice.seed)
    if choice.rolls is not None:
        return Replayed(choice.rolls)
    return Supplied(choice.faces or (), Source() if choice.then else None)
