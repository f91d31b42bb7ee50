"""Le Truc's judge. Its unit is the chance of winning the game."""

from collections.abc import Iterator
from functools import partial
from random import Random

from bots.review.judging import Judge, Options
from bots.review.trial import World
from bots.review.truc.guesses import guesses, habits, kind_of
from bots.review.truc.reasons import PLAY_ON, REQUESTS, chance_after, is_bluff, prospects, why
from bots.truc import LEVELS, Policy
from engine.truc.moves import MOVES, Call, Card
from engine.truc.state import State, View

__all__ = ["JUDGE", "PLAY_ON"]

LEAST, LEAST_MERIT, AGREED = 0.03, 0.015, 0.01
SWING = 0.2
EFFORT = 10_000  # moves played out
ADVISER, RIVALS = LEVELS["hard"], (LEVELS["hard"], LEVELS["normal"])
ASKINGS = 40
# A good player mixes moves. One that `hard` makes at all is sound, and one that it often makes is advice.
ADVISABLE = 0.15


def has_choice(view: View) -> bool:
    """Nobody is made to fold."""
    return bool(view.moves)


def options(view: View, move: str, rng: Random) -> Options:
    if view.seat != view.public.turn:
        return Options([PLAY_ON], ())
    played, mix = kind_of(view.public, MOVES[move]), habits(ADVISER, view, ASKINGS, rng)
    kinds = {kind_of(view.public, one): one for one in view.moves if one is not Call.FOLD}
    others = {kind: one for kind, one in kinds.items() if kind != played}
    cards = [str(one) for one in others.values() if isinstance(one, Card)]
    if played in mix:
        answers = [str(one) for one in others.values() if one in (Call.ACCEPT, Call.REFUSE)]
        if played in REQUESTS:  # Any merit must be the request's, not that of avoiding a poor card.
            cards = [str(max(view.hand, key=partial(chance_after, view)))]
        return Options((), answers or cards, view.public.stake**0.5 / (4 if played is Call.REFUSE else 1))
    # Whether a bluff pays depends on the rival, so none is ever suggested.
    calls = [
        str(one)
        for kind, one in others.items()
        if isinstance(one, Call) and mix.get(kind, 0) >= ADVISABLE
        if not (one in REQUESTS and is_bluff(view))
    ]
    return Options([*cards, *calls], ())


def models(view: View, rng: Random) -> list[Iterator[World]]:
    """Against each of two rivals."""
    return [_worlds(view, rival, rng) for rival in RIVALS]


def _worlds(view: View, rival: Policy, rng: Random) -> Iterator[World]:
    players = [rival, rival]
    players[view.seat] = ADVISER
    for state in guesses(view, rival, rng):
        yield partial(_play_out, state, view.seat, players, rng.getrandbits(32))


def _play_out(state: State, seat: int, players: list[Policy], seed: int, move: str) -> float:
    """To the end of the hand. Every move meets the same luck."""
    rng, hand = Random(seed), state.public.hand_number
    if move != PLAY_ON:
        state = state.play(move, seat)
    while state.result is None and state.public.hand_number == hand:
        if (turn := state.turn) is None:
            state = state.deal(state.shuffle(rng))
        else:
            state = state.play(players[turn](state.view(turn), rng))
    return prospects(state.public, seat)


def work(view: View) -> int:
    return len(RIVALS) * (len(view.hand) + 1)


JUDGE = Judge(LEAST, LEAST_MERIT, AGREED, SWING, EFFORT, work, has_choice, options, models, why)
