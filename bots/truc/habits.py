"""Measures of how a bot plays, apart from whether it wins."""

from random import Random

from bots.truc.games import winner_of_game
from bots.truc.odds import chance
from bots.truc.policy import Policy
from engine.truc.moves import Call, Move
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
