"""Dice and shuffles that anyone can check once the seed is published."""

import hashlib
import hmac
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Roll(Struct, frozen=True):
    """A logged die. `draw` is None for a loaded one, which the seed does not explain."""

    draw: int | None
    value: int
    purpose: str


class Chance(Struct):
    """The secret seed and the counters. They are kept outside snapshots, so no undo rewinds them."""

    seed: str
    draws: int = 0
    ids: int = 0
    loaded: tuple[int, ...] = ()

    @classmethod
    def from_number(cls, number: int, loaded: tuple[int, ...] = ()) -> "Chance":
        """A repeatable seed, for tests and simulations."""
        return cls(hashlib.sha256(str(number).encode()).hexdigest(), loaded=loaded)

    def roll(self, purpose: str) -> Roll:
        if self.loaded:
            value, self.loaded = self.loaded[0], self.loaded[1:]
            return Roll(None, value, purpose)
        self.draws += 1
        return Roll(self.draws, die(self.seed, self.draws), purpose)

    def shuffled(self, items: list[T]) -> list[T]:
        self.draws += 1
        order = sorted(range(len(items)), key=lambda place: _digest(self.seed, f"{self.draws}:{place}"))
        return [items[place] for place in order]

    def next_id(self) -> int:
        self.ids += 1
        return self.ids


def die(seed: str, draw: int) -> int:
    """HMAC-SHA256 of the draw number in decimal, keyed by the seed's bytes, modulo 6, plus 1."""
    return int.from_bytes(_digest(seed, str(draw))) % 6 + 1


def seed_fingerprint(seed: str) -> str:
    """SHA-256 of the seed's bytes: safe to post while the game runs."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def _digest(seed: str, message: str) -> bytes:
    return hmac.digest(bytes.fromhex(seed), message.encode(), "sha256")
