"""What a move is worth, by dealing the hidden cards afresh and letting the bots play on."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean
from typing import Any

import engine
from bots import Policy
from engine.kakajale import state as kakajale
from engine.kakajale.moves import count_ranks
from engine.truc import state as truc
from engine.truc.moves import CARDS, Card
from engine.truc.options import GOAL

Past = Sequence[tuple[Any, Any]]  # each state of a game so far, with the move made in it
# (the past, the state, each seat's bot, two moves, rng) -> by how much the first beats the second, each time
Gains = Callable[[Past, Any, tuple[Policy, ...], tuple[Any, Any], Random], Iterator[float]]

HANDS_A_SCORE = 100
FITTING_HANDS, MOST_TRIES = 100, 1500


def play_on(state: Any, players: Sequence[Policy], rng: Random, goes_on: Callable[[Any], bool]) -> Any:
    while state.result is None and goes_on(state):
        if state.turn is None:
            state = state.deal(state.shuffle(rng))
        else:
            state = state.play(players[state.turn](state.view(state.turn), rng))
    return state


def kakajale_gains(
    past: Past, state: kakajale.State, players: tuple[Policy, ...], moves: tuple[Any, Any], rng: Random
) -> Iterator[float]:
    """In places. The rivals' cards are shuffled among them."""
    seat = state.turn
    assert seat is not None
    hidden = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]

    def place(after: kakajale.State, seed: int) -> int:
        end = play_on(after, players, Random(seed), lambda now: bool(now.hands[seat]))
        order = end.result or end.public.finished
        return order.index(seat) if seat in order else len(players) - 1

    while True:
        cards, seed = iter(rng.sample(hidden, len(hidden))), rng.getrandbits(32)
        hands = tuple(
            hand if other == seat else tuple(sorted(islice(cards, len(hand))))
            for other, hand in enumerate(state.hands)
        )
        dealt = state._replace(hands=hands, counts=tuple(map(count_ranks, hands)))
        yield place(dealt.play(moves[1]), seed) - place(dealt.play(moves[0]), seed)


def truc_gains(
    past: Past, state: truc.State, players: tuple[Policy, ...], moves: tuple[Any, Any], rng: Random
) -> Iterator[float]:
    """In the chance of the game. The rival holds cards with which its bot repeats its moves of this hand."""
    seat, number = state.turn, state.public.hand_number
    assert seat is not None
    fitting = [*islice(_fitting(past, state, players[1 - seat], rng), FITTING_HANDS)] or [state]

    def chance(after: truc.State, seed: int) -> float:
        end = play_on(after, players, Random(seed), lambda now: now.public.hand_number == number)
        return _winning_chance(players, end.public.score, seat)

    while True:
        dealt, seed = rng.choice(fitting), rng.getrandbits(32)
        yield chance(dealt.play(moves[0]), seed) - chance(dealt.play(moves[1]), seed)


def _fitting(past: Past, state: truc.State, rival: Policy, rng: Random) -> Iterator[truc.State]:
    assert state.turn is not None
    seat = 1 - state.turn
    theirs = [(then, move) for then, move in past if then.dealt == state.dealt and then.turn == seat]
    shown = [move for _, move in theirs if isinstance(move, Card)]
    seen = {*shown, *state.dealt[1 - seat], *state.put_away[1 - seat]}
    unseen = [card for card in CARDS.values() if card not in seen]

    def holding(then: truc.State, hidden: list[Card]) -> truc.State:
        hand, dealt = (*(card for card in shown if card in then.hands[seat]), *hidden), (*shown, *hidden)
        hands, deal = list(then.hands), list(then.dealt)
        hands[seat], deal[seat] = hand, dealt
        put_away = tuple(() if other == seat else cards for other, cards in enumerate(then.put_away))
        return then._replace(hands=tuple(hands), dealt=tuple(deal), put_away=put_away)

    def same(one: Any, other: Any) -> bool:
        return bool(getattr(one, "rank", one) == getattr(other, "rank", other))

    for _ in range(MOST_TRIES):
        hidden = rng.sample(unseen, 3 - len(shown))
        if all(same(rival(holding(then, hidden).view(seat), rng), move) for then, move in theirs):
            yield holding(state, hidden)


@cache
def _winning_chance(players: tuple[Policy, ...], score: tuple[int, int], seat: int) -> float:
    """From hands that these bots play at this score, and then at each score that they lead to."""
    if max(score) >= GOAL:
        return float(score[seat] >= GOAL)
    rng = Random(str(score))
    starts = (engine.start("truc", score=score, dealer=hand % 2) for hand in range(HANDS_A_SCORE))
    ends = [play_on(start, players, rng, lambda now: now.public.score == score) for start in starts]
    return fmean(_winning_chance(players, end.public.score, seat) for end in ends)
