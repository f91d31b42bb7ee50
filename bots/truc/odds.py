"""How a hand stands against the cards the opponent might hold."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from engine.truc.moves import RANKS, SUITS
from engine.truc.options import GOAL
from engine.truc.public import settle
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


def position_of(view: View) -> Position:
    public, seat = view.public, view.seat
    winners = tuple(None if trick.winner is None else int(trick.winner != seat) for trick in public.tricks)
    my_card_next = (public.turn == seat) == (public.request is None)
    led = None if public.led is None else public.led.rank
    return Position(ranks_of(view), winners, led, ME if my_card_next else THEM)


def plain_rank(ranks: Ranks, led: int | None) -> int:
    """Lead the highest; follow with the lowest that wins, else one that spoils, else the lowest."""
    if led is None:
        return ranks[-1]
    return next((rank for rank in ranks if rank > led), led if led in ranks else ranks[0])


def without(ranks: Ranks, rank: int) -> Ranks:
    index = ranks.index(rank)
    return ranks[:index] + ranks[index + 1 :]


def chance(view: View) -> float:
    """The chance of winning the hand against a random unseen one, both played plainly.

    Three spoiled tricks count as half, so below 0.5 is exactly "likelier to lose than win".
    """
    return _chance(position_of(view), _seen(view))


def game_chance(mine: int, theirs: int) -> float:
    """A rough chance of winning the game from this score, between equals."""
    if max(mine, theirs) >= GOAL:
        return float(mine >= GOAL)
    odds: float = ((GOAL + 2 - theirs) / (GOAL + 2 - mine)) ** 1.5
    return odds / (1 + odds)


def _seen(view: View) -> Ranks:
    public = view.public
    cards = {*view.dealt, *view.put_away}
    cards.update(card for trick in public.tricks for card in (trick.led, trick.followed))
    if public.led is not None:
        cards.add(public.led)
    return tuple(sorted(card.rank for card in cards))


@lru_cache(maxsize=1 << 15)
def _chance(position: Position, seen: Ranks) -> float:
    unseen = [len(SUITS) - seen.count(rank) for rank in range(len(RANKS))]
    won = total = 0.0
    for counts, outcome in _outcomes(position):
        ways = prod(comb(unseen[rank], count) for rank, count in counts)
        won += ways * outcome
        total += ways
    return won / total


@cache
def hands_of(size: int) -> tuple[Ranks, ...]:
    return tuple(combinations_with_replacement(range(len(RANKS)), size))


@cache
def _rank_counts(ranks: Ranks) -> tuple[tuple[int, int], ...]:
    return tuple((rank, ranks.count(rank)) for rank in set(ranks))


def _outcomes(position: Position) -> list[tuple[tuple[tuple[int, int], ...], float]]:
    mine, winners, led, to_play = position
    they_have_led = led is not None and to_play == ME
    return [
        (_rank_counts(theirs), _play_out([mine, theirs], winners, led, to_play))
        for theirs in hands_of(3 - len(winners) - they_have_led)
    ]


@cache
def _verdict(winners: tuple[int | None, ...]) -> float | None:
    settled, winner = settle(list(winners))
    return None if not settled else 0.5 if winner is None else float(winner == ME)


def _play_out(hands: list[Ranks], winners: tuple[int | None, ...], led: int | None, player: int) -> float:
    while True:
        rank = plain_rank(hands[player], led)
        hands[player] = without(hands[player], rank)
        if led is None:
            led, player = rank, 1 - player
            continue
        winners = (*winners, None if rank == led else player if rank > led else 1 - player)
        if (verdict := _verdict(winners)) is not None:
            return verdict
        led, player = None, player if rank > led else 1 - player
