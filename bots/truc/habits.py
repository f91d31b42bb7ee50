"""Measures of how a bot plays, apart from whether it wins."""

from random import Random

from bots.truc.odds import chance, chance_in, position_of, ranks_of, seen_by, without
from bots.truc.policy import Policy, winner_of_game
from engine.truc.moves import Call, Card, Move
from engine.truc.public import after_move
from engine.truc.state import View


def bluff_share(policy: Policy, opponent: Policy, games: int, rng: Random) -> tuple[int, int]:
    """The raises and remainders that `policy` made from hands likelier to lose than win, and all it made."""
    were_bluffs: list[bool] = []

    def watched(view: View, rng: Random) -> Move:
        move = policy(view, rng)
        if move in (Call.RAISE, Call.REMAINDER):
            were_bluffs.append(chance(view) < 0.5)
        return move

    for game in range(games):
        winner_of_game((watched, opponent), game % 2, rng)
    return sum(were_bluffs), len(were_bluffs)


def hand_endings(policy: Policy, dealer: int, rng: Random) -> list[bool]:
    """For each hand of one game against itself: whether it ended in a refusal."""
    were_refused = []

    def watched(view: View, rng: Random) -> Move:
        move = policy(view, rng)
        if after_move(view.public, view.seat, move).events[-1].kind == "hand":
            were_refused.append(move is Call.REFUSE)
        return move

    winner_of_game((watched, watched), dealer, rng)
    return were_refused


def second_cards(policy: Policy, opponent: Policy, dealer: int, rng: Random) -> list[bool]:
    """For each second-trick card that `policy` chose from two ranks: whether it threw the hand away."""
    were_thrown = []

    def watched(view: View, rng: Random) -> Move:
        move = policy(view, rng)
        if isinstance(move, Card) and len(view.public.tricks) == 1 and len(set(ranks_of(view))) == 2:
            were_thrown.append(throws_away(view, move))
        return move

    winner_of_game((watched, opponent), dealer, rng)
    return were_thrown


def throws_away(view: View, card: Card) -> bool:
    """Whether another card would win the hand more often."""
    return _chance_after(view, card) < max(_chance_after(view, each) for each in view.hand) - 1e-9


def _chance_after(view: View, card: Card) -> float:
    after = after_move(view.public, view.seat, card)
    last = after.events[-1]
    if last.kind == "hand":
        return 0.5 if last.seat is None else float(last.seat == view.seat)
    return chance_in(position_of(after, view.seat, without(ranks_of(view), card.rank)), seen_by(view))
