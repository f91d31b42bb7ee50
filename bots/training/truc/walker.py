"""Compiles `walk.c`, and hands it the tree as arrays.

A "row" is one option of a decision for one kind of hand, in the order of the shipped table. Arrays by row
or by hand have a column for each of `LANES` scores.
"""

import ctypes
import os
import platform
import subprocess
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache
from math import factorial, perm, prod
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bots.training.truc.tree import DEALER, NON_DEALER, Decision, Ending
from bots.truc.odds import Ranks, half_points, hands_of, position_of, without
from bots.truc.table import Needs, hand_size, holdings, offered_ranks
from engine.truc.moves import RANKS, SUITS
from engine.truc.options import GOAL

Array = NDArray[np.float32]
Prospects = Mapping[Needs, float]  # the non-dealer's chance of the game, before the deal

LANES = 16
CALLS, MOST_OPTIONS = 2, 5


class Mode(IntEnum):
    LEARN_TABLE, LEARN_RIVAL, RESPOND = range(3)


class CompilerError(Exception):
    pass


class _Walk(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("nodes", "rows", "outcomes", "cards", "with_card")),
        ("ways", ctypes.c_void_p * 10),
        *((name, ctypes.c_void_p) for name in ("paid", "mix", "allowed", "costs", "gains", "visits")),
        ("memory", ctypes.c_void_p),
        *((name, ctypes.c_int32) for name in ("rival", "mode")),
        ("for_game", ctypes.c_int32 * 3),
        *((name, ctypes.c_float) for name in ("slip", "softness", "discount")),
    )


class Layout:
    """The tree as `walk.c` reads it."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        self.first_row: dict[Decision, int] = {}
        self.rows = 0
        for decision in decisions:
            if decision.options > 1:
                self.first_row[decision] = self.rows
                self.rows += decision.options * len(holdings(decision.example, decision.seat).examples)
        # Two more rows follow: an option that is never taken, and one that is forced.
        self.never, self.always = self.rows, self.rows + 1
        for_game = [Ending(DEALER, GOAL), Ending(None, 0), Ending(NON_DEALER, GOAL)]
        children = [child for decision in decisions for child in decision.children]
        self.endings = list(
            dict.fromkeys([*for_game, *(each for each in children if isinstance(each, Ending))])
        )
        self._numbers: dict[Decision | Ending, int] = {each: number for number, each in enumerate(decisions)}
        self._numbers |= {ending: ~number for number, ending in enumerate(self.endings)}
        self._rows: list[int] = []
        self._outcomes = bytearray()
        nodes = [self._node(decision) for decision in decisions]
        self.arrays: dict[str, NDArray[Any]] = {
            "nodes": np.array(nodes, np.int32),
            "rows": np.array(self._rows, np.int32),
            "outcomes": np.array(self._outcomes, np.uint8),
            "cards": _cards(),
            "with_card": _with_card(),
        }

    def _node(self, decision: Decision) -> list[int]:
        public, calls = decision.example, len(decision.calls)
        sizes = [hand_size(public, seat) for seat in (NON_DEALER, DEALER)]
        first, showdown = len(self._rows), -1
        if public.remainder and public.tricks:  # Plain play is then best for both.
            showdown = len(self._outcomes)
            for hand in hands_of(sizes[NON_DEALER]):
                self._outcomes += half_points(position_of(public, NON_DEALER, hand))
        options = decision.options
        for hand, kind in holdings(public, decision.seat).kind.items():
            row = self.first_row[decision] + kind * options if options > 1 else self.always
            offered = offered_ranks(public, hand)
            cards = [row + calls + offered.index(rank) if rank in offered else self.never for rank in hand]
            self._rows += [row, row + 1, *cards, *[self.never] * (3 - len(cards))]
        children = [self._numbers[child] for child in decision.children]
        children = [0] * (CALLS - calls) + children + [0] * (len(RANKS) - len(decision.cards))
        return [decision.seat, calls, *sizes, bool(decision.cards), *children, first, showdown]


class Rival:
    """The table's opponent in one seat, with its memory of every history. Close it to free that."""

    def __init__(self, layout: Layout, seat: int, slip: float = 0, softness: float = 0) -> None:
        self.layout, self.seat = layout, seat
        self._walk = _Walk(rival=seat, slip=slip, softness=softness, for_game=(~0, ~1, ~2))
        for name, array in layout.arrays.items():
            setattr(self._walk, name, array.ctypes.data)
        for played in range(5):
            most, fewest = (7 - played) // 2, (6 - played) // 2
            for fewer, sizes in enumerate([(most, fewest), (fewest, most)]):
                self._walk.ways[2 * played + fewer] = ways(played, *sizes).ctypes.data

    def walk(self, mode: Mode, reach: Array, discount: float, **arrays: Array) -> Array:
        """The value of each opening hand, given the table's `reach`. `arrays` are fields of the C struct."""
        self._walk.mode, self._walk.discount = mode, discount
        for name, array in arrays.items():
            assert array.flags.c_contiguous and array.strides == ((4,) if name == "costs" else (4 * LANES, 4))
            setattr(self._walk, name, array.ctypes.data)
        reach, values = np.ascontiguousarray(reach, np.float32), np.empty_like(dealt())
        pointers = (ctypes.c_void_p(array.ctypes.data) for array in (reach, dealt(), values))
        _library().walk_hand(ctypes.byref(self._walk), *pointers)
        return values

    def close(self) -> None:
        _library().forget(ctypes.c_void_p(self._walk.memory))
        self._walk.memory = None


def chance_after(ending: Ending, needs: Needs, seat: int, next_hand: Prospects) -> float:
    """That seat's chance of the game. The deal passes, so the two players swap places."""
    non_dealer, dealer = (need - ending.points * (each == ending.winner) for each, need in enumerate(needs))
    if min(non_dealer, dealer) <= 0:
        return float(ending.winner == seat)
    return next_hand[dealer, non_dealer] if seat == DEALER else 1 - next_hand[dealer, non_dealer]


def in_lanes(scores: Sequence[Needs]) -> list[Needs]:
    return [*scores, *[scores[-1]] * (LANES - len(scores))]


@cache
def dealt() -> Array:
    """The reach of each opening hand. `ways` counts a pair's two orders, which this undoes."""
    weights = [1 / prod(factorial(hand.count(rank)) for rank in set(hand)) for hand in hands_of(3)]
    return np.repeat(np.array(weights, np.float32)[:, None], LANES, axis=1)


@cache
def ways(played: int, own: int, other: int) -> Array:
    """For each [cards played, own hand, other hand]: the ways of giving suits to all six cards."""
    first, second, third = (
        np.array([[hand.count(rank) for rank in range(len(RANKS))] for hand in hands_of(size)])
        for size in (played, own, other)
    )
    suits = np.array([perm(len(SUITS), count) for count in range(7)], np.float32)
    counts: Array = suits[first[:, None, None] + second[:, None] + third].prod(axis=-1)
    return counts


def _place(hand: Ranks) -> int:
    return hands_of(len(hand)).index(hand)


def _cards() -> NDArray[np.int32]:
    cards = np.full((4, len(hands_of(3)), 3, 2), -1, np.int32)
    for hand in (hand for size in (1, 2, 3) for hand in hands_of(size)):
        for rank in set(hand):
            cards[len(hand), _place(hand), hand.index(rank)] = rank, _place(without(hand, rank))
    return cards


def _with_card() -> NDArray[np.int32]:
    more = np.zeros((4, len(hands_of(4)), len(RANKS)), np.int32)
    for hand in (hand for size in range(4) for hand in hands_of(size)):
        more[len(hand), _place(hand)] = [_place(tuple(sorted((*hand, rank)))) for rank in range(len(RANKS))]
    return more


@cache
def _library() -> ctypes.CDLL:
    # Without fused multiplications, the results do not depend on the processor.
    flags = ["-O3", "-ffp-contract=off", "-shared", "-fPIC", "-Wno-psabi"]
    flags += ["-march=native"] * (platform.machine() == "x86_64")
    with TemporaryDirectory() as folder:
        built = Path(folder, "walk.so")
        command = [
            os.environ.get("CC", "cc"),
            *flags,
            "-o",
            str(built),
            str(Path(__file__).with_name("walk.c")),
        ]
        try:
            subprocess.run(command, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise CompilerError(f"this needs GCC or Clang, as `cc` or in CC: {error}") from error
        return ctypes.CDLL(str(built))
