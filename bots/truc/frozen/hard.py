"""The strongest level: a self-play table that is hard to read, tilted by what this opponent has shown."""

from random import Random

from bots.truc.frozen import normal
from bots.truc.frozen.reading import read_opponent
from bots.truc.frozen.table import shipped
from bots.truc.policy import refusing_loses_game
from engine.truc.moves import Call, Card, Move
from engine.truc.state import View

# The table knows nothing of the opponent, so `normal`'s advice multiplies the weight of the move it picks.
TRUST_ON_TURN, TRUST_IN_ANSWERS = 3, 10
# An advised request gets this weight on top, so that it is sometimes made where the table never would.
EXTRA_WEIGHT = 1
# Someone who requests on more turns than this is playing the player, so they get the table untilted.
CREDIBLE_BOLDNESS = 0.34


def choose(view: View, rng: Random) -> Move:
    if refusing_loses_game(view):
        return Call.ACCEPT
    advice = normal.choose(view, rng)
    table = shipped(view.public.options.remainder_refusal)
    mix = {move: weight for move, weight in table.mix(view).items() if move in view.moves}
    if not mix:
        return advice
    trust = TRUST_ON_TURN if view.public.request is None else TRUST_IN_ANSWERS
    if read_opponent(view).boldness >= CREDIBLE_BOLDNESS:
        trust = 1
    elif advice in (Call.RAISE, Call.REMAINDER):
        mix[advice] = mix.get(advice, 0) + EXTRA_WEIGHT
    weights = [weight * trust if _follows(move, advice) else weight for move, weight in mix.items()]
    return rng.choices(list(mix), weights)[0]


def _follows(move: Move, advice: Move) -> bool:
    """Any card follows the advice to play one: the table knows better which."""
    return isinstance(move, Card) if isinstance(advice, Card) else move is advice
