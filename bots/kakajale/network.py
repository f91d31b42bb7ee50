"""A small neural network that says what each move costs, in places.

Its file is JSON compressed with xz. The weights are whole numbers, so their sums are the same everywhere.
"""

import json
import lzma
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import repeat
from operator import itemgetter, mul
from struct import Struct

from bots.kakajale.features import Feature, Position
from engine.kakajale.moves import Move

ONE = 1024  # the weight that stands for 1

Rows = dict[Feature, list[int]]  # what each feature adds to the first layer; one never met adds nothing
Layers = list[list[tuple[int, list[int]]]]  # each later unit's bias and weights; the last unit is the cost


class Network:
    def __init__(self, rows: Rows, layers: Layers) -> None:
        self.rows, self.layers = rows, layers
        # A row is packed into one integer, so that adding rows is plain addition. With its sign bit
        # flipped, a negative number does not borrow from its neighbour.
        width = len(layers[0][0][1])
        self._row = Struct(f"<{width}i")
        self._signs = self._pack([-(2**31)] * width)
        self._packed = {
            feature: (self._pack(row) ^ self._signs) - self._signs for feature, row in rows.items()
        }

    def costs(self, position: Position, moves: list[Move]) -> list[tuple[Move, float]]:
        """Cheapest first. Only the differences mean anything."""
        table = self._signs + self._add(position.table())
        costs = [(move, self._cost(table + self._add(position.after(move)))) for move in moves]
        return sorted(costs, key=itemgetter(1))

    def to_bytes(self) -> bytes:
        return lzma.compress(json.dumps([sorted(self.rows.items()), self.layers]).encode())

    def _pack(self, row: list[int]) -> int:
        return int.from_bytes(self._row.pack(*row), "little")

    def _add(self, features: list[Feature]) -> int:
        return sum(map(self._packed.get, features, repeat(0)))

    def _cost(self, packed: int) -> float:
        units: Sequence[int] = self._row.unpack((packed ^ self._signs).to_bytes(self._row.size, "little"))
        for layer in self.layers:
            active = [unit if unit > 0 else 0 for unit in units]
            units = [bias + sum(map(mul, weights, active)) // ONE for bias, weights in layer]
        return units[0] / ONE


def from_bytes(data: bytes) -> Network:
    rows, layers = json.loads(lzma.decompress(data))
    return Network({(kind, one, two): row for (kind, one, two), row in rows}, layers)


@cache
def load(level: str) -> Network:
    return from_bytes(files(__package__).joinpath(f"network-{level}.xz").read_bytes())
