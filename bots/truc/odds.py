"""How a hand stands against the cards the opponent might hold."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from operator import mul
from typing import NamedTuple

from engine.truc.moves import RANKS, SUITS
from engine.truc.options import GOAL
from engine.truc.public import Public, settle
from engine.truc.state import View

Ranks = tuple[int, ...]  # low to high
ME, THEM = 0, 1


class Position(NamedTuple):
    """The card play as one seat sees it, with that seat as `ME`."""

    mine: Ranks
    winners: tuple[int | None, ...]
    led: int | None
    to_play: int


def ranks_of(view: View) -> Ranks:
    return tuple(sorted(card.rank for card in view.hand))


def position_of(public: Public, seat: int, mine: Ranks) -> Position:
    winners = tuple(None if trick.winner is None else int(trick.winner != seat) for trick in public.tricks)
    my_card_next = (public.turn == seat) == (public.request is None)
    led = None if public.led is None else public.led.rank
    return Position(mine, winners, led, ME if my_card_next else THEM)


@cache
def plain_rank(ranks: Ranks, led: int | None) -> int:
    """Lead the highest; follow with the lowest that wins, else one that spoils, else the lowest."""
    if led is None:
        return ranks[-1]
    return next((rank for rank in ranks if rank > led), led if led in ranks else ranks[0])


@cache
def without(ranks: Ranks, rank: int) -> Ranks:
    index = ranks.index(rank)
    return ranks[:index] + ranks[index + 1 :]


def chance(view: View) -> float:
    """The chance of winning the hand against a random unseen one, both played plainly.

    Three spoiled tricks count as half, so below 0.5 is exactly "likelier to lose than win".
    """
    return chance_in(position_of(view.public, view.seat, ranks_of(view)), seen_by(view))


def game_chance(mine: int, theirs: int) -> float:
    """A rough chance of winning the game from this score, between equals."""
    if max(mine, theirs) >= GOAL:
        return float(mine >= GOAL)
    odds: float = ((GOAL + 2 - theirs) / (GOAL + 2 - mine)) ** 1.5
    return odds / (1 + odds)


def seen_by(view: View) -> Ranks:
    public = view.public
    cards = [*view.hand, *view.put_away]
    for trick in public.tricks:
        cards += trick.led, trick.followed
    if public.led is not None:
        cards.append(public.led)
    return tuple(sorted([card.rank for card in cards]))


@lru_cache(maxsize=1 << 14)
def chance_in(position: Position, seen: Ranks) -> float:
    """`chance`, given the ranks of the cards that the opponent cannot hold."""
    ways = ways_to_hold(their_hand_size(position), seen)
    return sum(map(mul, ways, half_points(position))) / (2 * sum(ways))


@cache
def hands_of(size: int) -> tuple[Ranks, ...]:
    return tuple(combinations_with_replacement(range(len(RANKS)), size))


def their_hand_size(position: Position) -> int:
    return 3 - len(position.winners) - (position.led is not None and position.to_play == ME)


@lru_cache(maxsize=1 << 14)
def ways_to_hold(size: int, seen: Ranks) -> bytes:
    """For each hand of that size, how many sets of unseen cards make it."""
    unseen = [len(SUITS) - seen.count(rank) for rank in range(len(RANKS))]
    return bytes(prod([comb(unseen[rank], count) for rank, count in counts]) for counts in _rank_counts(size))


@cache
def _rank_counts(size: int) -> list[list[tuple[int, int]]]:
    return [[(rank, hand.count(rank)) for rank in set(hand)] for hand in hands_of(size)]


@cache
def half_points(position: Position) -> bytes:
    """Against each hand the opponent might hold: 2 for a win, 1 for three spoiled tricks, 0 for a loss."""
    mine, winners, led, to_play = position
    return bytes(
        _play_out([mine, theirs], winners, led, to_play) for theirs in hands_of(their_hand_size(position))
    )


@cache
def _verdict(winners: tuple[int | None, ...]) -> int | None:
    settled, winner = settle(list(winners))
    return None if not settled else 1 if winner is None else 2 * (winner == ME)


def _play_out(hands: list[Ranks], winners: tuple[int | None, ...], led: int | None, player: int) -> int:
    while True:
        rank = plain_rank(hands[player], led)
        hands[player] = without(hands[player], rank)
        if led is None:
            led, player = rank, 1 - player
            continue
        leader = 1 - player
        winner = None if rank == led else player if rank > led else leader
        winners = (*winners, winner)
        if (verdict := _verdict(winners)) is not None:
            return verdict
        led, player = None, leader if winner is None else winner
