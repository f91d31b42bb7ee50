"""Le Truc's judge. Its unit is the chance of winning the game."""

from collections.abc import Iterator
from functools import cache, partial
from random import Random

from bots.review.judging import Judge, Options, World
from bots.review.truc.guesses import Kind, Player, guesses, habits, kind_of
from bots.review.truc.reasons import PLAY_ON, REQUESTS, chance_after, is_bluff, prospects, why
from bots.truc import hard, normal
from engine.truc.moves import MOVES, Call, Card, Move
from engine.truc.state import State, View

__all__ = ["JUDGE", "PLAY_ON"]

LEAST, LEAST_MERIT, AGREED = 0.03, 0.015, 0.01
LEEWAY = 0.5  # A move can be a blunder against one rival, and do a little better against the other.
SWING = 0.2
EFFORT = 16_000  # moves played out
RIVALS = (hard.probabilities, normal.probabilities)
# A good player mixes moves. These are how often `hard` makes one.
SOUND_BLUFF, ADVISABLE, USUAL = 0.02, 0.15, 0.5


def has_choice(view: View) -> bool:
    """Nobody is made to fold."""
    return bool(view.moves)


def options(view: View, move: str, rng: Random) -> Options:
    if view.seat != view.public.turn:
        return Options([PLAY_ON], ())
    played, mix = MOVES[move], habits(hard.probabilities, view)
    share = mix.get(kind_of(view.public, played), 0)
    if played in REQUESTS and is_bluff(view):
        is_sound = share >= SOUND_BLUFF or played in normal.probabilities(view)
    else:
        is_sound = share >= USUAL
    # A gain that no reason explains mostly comes from a bot's own quirks.
    better = [] if is_sound else [one for one in _advice(view, played, mix) if why(view, one, move).code]
    interest = view.public.stake**0.5 / (4 if played is Call.REFUSE else 1)
    return Options(better, _temptations(view, played, mix) if share or is_sound else (), interest)


def _best_card(view: View, mix: dict[Kind, float]) -> Card:
    return max(sorted(view.hand), key=lambda card: (chance_after(view, card), mix.get(card.rank, 0)))


def _advice(view: View, played: Move, mix: dict[Kind, float]) -> list[str]:
    """Never a bluff, nor a card that only misleads: whether those pay depends on the rival."""
    calls = [
        call
        for call in view.public.calls()
        if mix.get(call, 0) >= ADVISABLE and call != kind_of(view.public, played)
        if not (call in REQUESTS and is_bluff(view))
    ]
    if view.public.request is not None:
        return list(map(str, calls))
    card = _best_card(view, mix)
    is_better = not isinstance(played, Card) or chance_after(view, card) > chance_after(view, played)
    return list(map(str, [card, *calls] if is_better else calls))


def _temptations(view: View, played: Move, mix: dict[Kind, float]) -> list[str]:
    if view.public.request is not None:
        return [str(Call.REFUSE if played is Call.ACCEPT else Call.ACCEPT)]
    if not isinstance(played, Card):  # Any merit must be the call's, not that of avoiding a poor card.
        return [str(_best_card(view, mix))]
    return [str(card) for card in view.hand if chance_after(view, card) < chance_after(view, played)]


def models(view: View, rng: Random) -> list[Iterator[World]]:
    """Against each of two rivals."""
    return [_worlds(view, rival, rng) for rival in RIVALS]


def _worlds(view: View, rival: Player, rng: Random) -> Iterator[World]:
    # The same positions come up again and again.
    players: list[Player] = [cache(hard.probabilities if seat == view.seat else rival) for seat in (0, 1)]
    for state in guesses(view, rival, rng):
        yield partial(_play_out, state, view.seat, players, rng.getrandbits(32))


def _play_out(state: State, seat: int, players: list[Player], seed: int, move: str) -> float:
    """To the end of the hand. Every move meets the same luck."""
    rng, hand = Random(seed), state.public.hand_number
    if move != PLAY_ON:
        state = state.play(move, seat)
    while state.result is None and state.public.hand_number == hand:
        if (turn := state.turn) is None:
            state = state.deal(state.shuffle(rng))
        else:
            shares = players[turn](state.view(turn))
            state = state.play(rng.choices(list(shares), list(shares.values()))[0])
    return prospects(state.public, seat)


def work(view: View) -> int:
    return len(RIVALS) * (len(view.hand) + 1)


JUDGE = Judge(LEAST, LEAST_MERIT, AGREED, SWING, EFFORT, work, has_choice, options, models, why, LEEWAY)
