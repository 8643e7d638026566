"""Random choices that are the same on every Python version, so that a seed always gives the same types."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """One stream per (seed, purpose), so that a change to one section changes no other."""

    def __init__(self, seed: int, purpose: str) -> None:
        # Of the random module, only random() promises a stable sequence.
        self._next = random.Random(f"{seed} {purpose}").random

    def chance(self, probability: float) -> bool:
        return self._next() < probability

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        bits = int(self._next() * 2**48) << 48 | int(self._next() * 2**48)
        return low + bits % (high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())

    def some(self, items: Sequence[T], low: int, high: int) -> list[T]:
        """Between low and high of the items, none twice."""
        return self.shuffled(items)[: self.between(low, high)]
