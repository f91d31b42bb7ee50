"""The table that `hard` plays from: what it remembers of a position, its options there, and its file.

The file is compressed with xz. A line of JSON gives each situation's first row and each score's worth, and
then come the rows, one for each [kind of hand, option], with a byte for each score. That is the running
total of the options' weights, which compresses better than the weights do.
"""

import json
import lzma
from bisect import bisect_left
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from bots.truc.odds import Ranks, hands_of, plain_rank, ranks_of, without
from bots.truc.policy import card_of
from engine.truc.moves import RANKS, Call, Card, Move
from engine.truc.options import GOAL
from engine.truc.public import Public
from engine.truc.state import View

# Points still needed. Any other number is rounded up, which keeps the stakes that end the game the same.
NEEDS = (1, 2, 4, 6, 8, 10, 12)
SCORES = tuple((non_dealer, dealer) for non_dealer in NEEDS for dealer in NEEDS)

Needs = tuple[int, int]  # the points that the non-dealer and the dealer still need

# How finely a card is remembered. Ranks with the same letter are alike.
FINE, THIRDS, FORGOTTEN = "aacceegh", "aaaaeegg", "aaaaaaaa"
# By stake: the first trick's lower and higher card during the second trick, and then those and its own two.
MEMORY = {
    1: ((FINE, FINE), (FORGOTTEN, THIRDS, FINE, FORGOTTEN)),
    2: ((THIRDS, THIRDS), (FORGOTTEN, THIRDS, FINE, FORGOTTEN)),
    4: ((FORGOTTEN, THIRDS), (FORGOTTEN, FORGOTTEN, THIRDS, FORGOTTEN)),
}
LITTLE_MEMORY = ((FORGOTTEN, FORGOTTEN), (FORGOTTEN, FORGOTTEN, THIRDS, FORGOTTEN))


class Holdings(NamedTuple):
    """A seat's possible hands, sorted into kinds that play alike."""

    examples: tuple[Ranks, ...]
    kind: dict[Ranks, int]


def score_index(needs: Needs) -> int:
    """The place in `SCORES` of what the non-dealer and the dealer still need."""
    return bisect_left(NEEDS, needs[0]) * len(NEEDS) + bisect_left(NEEDS, needs[1])


def needs_of(public: Public) -> Needs:
    return GOAL - public.score[1 - public.dealer], GOAL - public.score[public.dealer]


def situation(public: Public) -> str:
    """The public side of a decision, but for the score. Positions that differ little share a key."""
    winners = "".join(_role(public, trick.winner) for trick in public.tricks)
    led = "" if public.led is None else RANKS[public.led.rank]
    if public.remainder:
        return f"{winners}/{led} for the game"
    phase = public.request or ("card" if public.must_play_card else "free")
    return f"{winners}/{led} {phase} at {public.stake}, after {_betting(public)}/{_cards_seen(public)}"


def under_table_rules(public: Public) -> Public:
    """The tables are made for the default ladder and free raising, and borrowed for the other options."""
    return public._replace(options=public.options._replace(ladder="2-4-6", alternate_raises=False))


def offered_calls(public: Public) -> list[Call]:
    """The calls that a table weighs, in its order. Folding never beats playing on or refusing."""
    return [call for call in under_table_rules(public).calls() if call not in (Call.FOLD, Call.REDEAL)]


def offered_ranks(public: Public, hand: Ranks) -> Ranks:
    """The cards that a table weighs. After the first trick, only its winner has a choice worth making."""
    if public.request is not None:
        return ()
    if not public.tricks:
        return hand
    if public.led is None and public.tricks[0].winner is not None and not public.remainder:
        return hand  # The order cannot change who wins, but it changes what each player learns.
    return (plain_rank(hand, None if public.led is None else public.led.rank),)


def hand_size(public: Public, seat: int) -> int:
    return 3 - len(public.tricks) - (public.led is not None and not _plays_next(public, seat))


def holdings(public: Public, seat: int) -> Holdings:
    size = hand_size(public, seat)
    if public.tricks and public.led is not None and _plays_next(public, seat):
        return _holdings(size, public.led.rank, public.tricks[0].winner is None)
    return _holdings(size, None, False)


@cache
def _holdings(size: int, led: int | None, after_spoiled: bool) -> Holdings:
    def essence(hand: Ranks) -> object:
        """Following in a later trick, all that counts is how it ends and any card left for the next."""
        if led is None:
            return hand
        rank = plain_rank(hand, led)
        goes_on = rank == led if after_spoiled else rank > led
        return without(hand, rank) if goes_on and size > 1 else (rank > led, rank == led and (size == 1))

    examples: dict[object, Ranks] = {}
    for hand in hands_of(size):
        examples.setdefault(essence(hand), hand)
    kinds = list(examples)
    return Holdings(tuple(examples.values()), {hand: kinds.index(essence(hand)) for hand in hands_of(size)})


def _plays_next(public: Public, seat: int) -> bool:
    return (public.turn == seat) == (public.request is None)


def _role(public: Public, seat: int | None) -> str:
    return "-" if seat is None else "D" if seat == public.dealer else "N"


def _betting(public: Public) -> str:
    """Who made the last accepted raise and, if it was the first, whether in this trick."""
    cards_since, answer = 0, None
    for kind, seat, move, _ in reversed(public.events):
        if kind == "deal":
            break
        if move is Call.RAISE and answer is Call.ACCEPT:
            trick = (2 * len(public.tricks) + (public.led is not None) - cards_since) // 2 + 1
            when = "now" if trick > len(public.tricks) else "earlier"
            return f"{_role(public, seat)} {when if public.stake == 2 else ''}"
        cards_since += isinstance(move, Card)
        answer = move
    return ""


def _cards_seen(public: Public) -> str:
    if not public.tricks:
        return ""
    first, *later = public.tricks
    ranks = [
        *sorted((first.led.rank, first.followed.rank)),
        *(card.rank for trick in later for card in trick[1:3]),
    ]
    grades = MEMORY.get(public.stake, LITTLE_MEMORY)[len(later)]
    return "".join(grade[rank] for grade, rank in zip(grades, ranks, strict=True))


def redeal_shares(hand: Ranks) -> tuple[float, float]:
    """How often the non-dealer asks for a redeal with these cards, and how often the dealer grants one.

    Both must agree, so a sound opponent agrees only when it is bad for us. Only hopeless cards lose nothing.
    """
    return (0.5, 1) if max(hand, default=0) <= RANKS.index("J") else (0, 0)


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
