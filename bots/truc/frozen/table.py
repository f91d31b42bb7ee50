"""The file of self-play results that `hard` plays from.

It is compressed with xz and holds a line of JSON, from each situation to where its weights start, and then
the weights: a byte for each [option, hand, score].
"""

import json
import lzma
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bots.truc.frozen.situation import SCORES, offered_calls, score_index, situation, under_table_rules
from bots.truc.odds import hands_of, ranks_of
from engine.truc.moves import Move
from engine.truc.public import Public
from engine.truc.state import View


class Table(NamedTuple):
    starts: dict[str, int]
    weights: bytes

    def mix(self, view: View) -> dict[Move, int]:
        """How often to make each move. Empty where self-play never or hardly ever went."""
        public = view.public
        start = self.starts.get(situation(public))
        if start is None or _next_raise_differs(public):
            return {}
        options: list[Move] = [*offered_calls(public), *(sorted(view.hand) if public.request is None else ())]
        hands = hands_of(len(view.hand))
        start += hands.index(ranks_of(view)) * len(SCORES) + score_index(public)
        step = len(hands) * len(SCORES)
        weights = self.weights[start : start + step * len(options) : step]
        return {move: weight for move, weight in zip(options, weights, strict=True) if weight}


def _next_raise_differs(public: Public) -> bool:
    return not public.remainder and public.next_stake != under_table_rules(public).next_stake


def unpack(packed: bytes) -> Table:
    starts, _, weights = lzma.decompress(packed).partition(b"\n")
    return Table(json.loads(starts), weights)


def file_name(remainder_refusal: str) -> str:
    """What a refused remainder costs changes the whole game, so each rule has its own table."""
    return f"table-{remainder_refusal}.xz"


@cache
def shipped(remainder_refusal: str) -> Table:
    return unpack(files("bots.truc.frozen").joinpath(file_name(remainder_refusal)).read_bytes())
