"""The file of self-play results that `hard` plays from.

It is compressed with xz. A line of JSON gives each situation's first row and each score's worth, and then
come the rows, one for each [kind of hand, option], with a byte for each score. That is the running total of
the options' weights, which compresses better than the weights do.
"""

import json
import lzma
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from bots.truc.odds import ranks_of
from bots.truc.policy import card_of
from bots.truc.situation import (
    SCORES,
    holdings,
    needs_of,
    offered_calls,
    offered_ranks,
    score_index,
    situation,
    under_table_rules,
)
from engine.truc.moves import Move
from engine.truc.public import Public
from engine.truc.state import View


class Table(NamedTuple):
    first_row: dict[str, int]
    prospects: list[list[float]]  # the non-dealer's chance of the game, by [their points, the dealer's]
    totals: bytes

    def mix(self, view: View) -> dict[Move, int]:
        """The weight of each move, but for redeals. Empty at a stake that only another ladder has there."""
        public, hand = view.public, ranks_of(view)
        options: list[Move] = [*offered_calls(public)]
        options += [card_of(view, rank) for rank in offered_ranks(public, hand)]
        if len(options) == 1:
            return {options[0]: 1}
        row = self.first_row.get(situation(public))
        if row is None or _next_raise_differs(public):
            return {}
        row += holdings(public, view.seat).kind[hand] * len(options)
        start = row * len(SCORES) + score_index(needs_of(public))
        totals = self.totals[start : start + len(options) * len(SCORES) : len(SCORES)]
        weights = (total - before for before, total in pairwise([0, *totals]))
        return {move: weight for move, weight in zip(options, weights, strict=True) if weight}


def _next_raise_differs(public: Public) -> bool:
    return not public.remainder and public.next_stake != under_table_rules(public).next_stake


def pack(table: Table) -> bytes:
    heading = json.dumps([table.first_row, table.prospects]).encode()
    # The totals are single bytes, so the compressor need not look for alignment.
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6, "lc": 4, "pb": 0}]
    return lzma.compress(b"\n".join([heading, table.totals]), filters=filters)


def unpack(packed: bytes) -> Table:
    heading, _, totals = lzma.decompress(packed).partition(b"\n")
    first_row, prospects = json.loads(heading)
    return Table(first_row, prospects, totals)


def file_name(remainder_refusal: str) -> str:
    """What a refused remainder costs changes the whole game, so each rule has its own table."""
    return f"table-{remainder_refusal}.xz"


@cache
def shipped(remainder_refusal: str) -> Table:
    return unpack(files("bots.truc").joinpath(file_name(remainder_refusal)).read_bytes())
