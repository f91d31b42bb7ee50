"""A rival that plays by rules of thumb, from its cards, the score and a count of the opponent's requests.

Several rivals with one trick play through it, so a test pins its moves.
"""

from random import Random
from typing import NamedTuple

from bots.truc.odds import chance, game_chance
from bots.truc.policy import plain_card, refusing_loses_game
from engine.truc.moves import RANKS, Call, Card, Move
from engine.truc.options import GOAL
from engine.truc.state import View

# Chances of winning the hand.
POOR, EVEN, STRONG, VERY_STRONG, SURE = 0.3, 0.5, 0.7, 0.85, 0.95

BLUFF_RATE = 0.55
EXPECTED_BLUFFS = 0.15
REMAINDER_RARITY = 0.4  # the share of a player's requesting hands that are good enough for a remainder
CAUTION = 0.15  # the extra edge wanted before staking the game
STUBBORN = 0.3  # an opponent who refuses less often than this cannot be bluffed
WEAK_LEAD = RANKS.index("K")

# What is assumed of a stranger, and how many observations that is worth.
USUAL_BOLDNESS, BOLDNESS_WEIGHT = 0.25, 3.0
USUAL_TIMIDITY, TIMIDITY_WEIGHT = 0.5, 1.5

_REQUESTS = (Call.RAISE, Call.REMAINDER)


class Reading(NamedTuple):
    boldness: float  # requests per turn
    timidity: float  # refusals per request faced
    has_requested: bool  # in this hand
    held_back: bool  # played their last card of this hand without a request


def read_opponent(view: View) -> Reading:
    quiet_turns = requests = faced = refusals = 0
    has_requested = held_back = False
    previous = None
    for kind, seat, move, _ in view.public.events:
        if kind == "deal":
            has_requested = held_back = False
        elif kind == "move" and seat != view.seat:
            if previous in _REQUESTS:
                faced += 1
                refusals += move is not Call.ACCEPT
            elif move in _REQUESTS:
                requests += 1
                has_requested, held_back = True, False
            elif isinstance(move, Card) and previous is not Call.ACCEPT:
                quiet_turns += 1
                held_back = True
        previous = move
    return Reading(
        (requests + USUAL_BOLDNESS * BOLDNESS_WEIGHT) / (requests + quiet_turns + BOLDNESS_WEIGHT),
        (refusals + USUAL_TIMIDITY * TIMIDITY_WEIGHT) / (faced + TIMIDITY_WEIGHT),
        has_requested,
        held_back,
    )


def choose(view: View, rng: Random) -> Move:
    request = view.public.request
    if request is Call.REDEAL:
        return Call.ACCEPT if chance(view) < POOR else Call.REFUSE
    if request is not None:
        return _answer(view, rng)
    if Call.REDEAL in view.moves and chance(view) < POOR:
        return Call.REDEAL
    return _request(view, rng) or plain_card(view)


def _answer(view: View, rng: Random) -> Move:
    if refusing_loses_game(view):
        return Call.ACCEPT
    cards, needed = chance(view), _chance_needed(view)
    if_sincere = _against_best(cards, _requesting_share(view))
    if if_sincere >= needed:
        return Call.ACCEPT
    # The suspicion varies, so that no bluff can be relied on to work.
    suspicion = rng.uniform(0, 2 * EXPECTED_BLUFFS)
    if_bluffing = cards**0.5  # better than against a random hand, since bluffs are weak
    if (1 - suspicion) * if_sincere + suspicion * if_bluffing >= needed:
        return Call.ACCEPT
    return Call.REFUSE


def _requesting_share(view: View) -> float:
    """The share of their hands with which the opponent would make this request in earnest."""
    public = view.public
    if public.score[view.seat] + public.stake >= GOAL:  # They have nothing to lose, so any hand will do.
        return 1
    return read_opponent(view).boldness * (REMAINDER_RARITY if public.request is Call.REMAINDER else 1)


def _chance_needed(view: View) -> float:
    """The chance of the hand at which accepting is as good for the game as refusing."""
    public = view.public
    asked = GOAL if public.request is Call.REMAINDER else public.next_stake or GOAL
    won, lost, refused = (_outlook(view, points) for points in (asked, -asked, -public.stake))
    needed = (refused - lost) / (won - lost)
    return needed + CAUTION * (1 - needed) if lost == 0 else needed


def _request(view: View, rng: Random) -> Move | None:
    public = view.public
    if Call.REMAINDER not in view.moves or public.score[view.seat] + public.stake >= GOAL:
        return None
    if public.score[1 - view.seat] + public.stake >= GOAL:
        return Call.REMAINDER  # Losing the hand would lose the game anyway.
    opponent, winning = read_opponent(view), chance(view)
    if opponent.has_requested:
        winning = _against_best(winning, opponent.boldness)
    if public.options.remainder_refusal == "game":
        # It cannot be refused, so nothing is lost by seeing the first trick before calling it.
        is_better = public.tricks and winning > _outlook(view, public.stake)
        return Call.REMAINDER if is_better else None
    if winning >= SURE and (opponent.has_requested or opponent.timidity < STUBBORN):
        return Call.REMAINDER
    return _raise(view, winning, opponent, rng) if Call.RAISE in view.moves else None


def _raise(view: View, winning: float, opponent: Reading, rng: Random) -> Move | None:
    if opponent.timidity < STUBBORN:  # They will pay for a surer hand, so it is worth waiting for one.
        return Call.RAISE if winning >= VERY_STRONG else None
    if winning >= STRONG:
        return Call.RAISE
    if winning >= EVEN:
        return Call.RAISE if opponent.held_back else None
    if _looks_beaten(view, opponent) and rng.random() < BLUFF_RATE:
        return Call.RAISE
    return None


def _looks_beaten(view: View, opponent: Reading) -> bool:
    """Whether the opponent's play in this hand suggests that they would give it up."""
    public = view.public
    if opponent.has_requested or not opponent.held_back:
        return False
    return public.tricks[0].winner == view.seat if public.led is None else public.led.rank <= WEAK_LEAD


def _against_best(cards: float, share: float) -> float:
    """What is left of a chance against any hand, when only the best `share` of hands are possible."""
    return max(0.0, 1 - (1 - cards) / share)


def _outlook(view: View, points: int) -> float:
    """The chance of the game after scoring these points or, if negative, conceding them."""
    score = view.public.score
    return game_chance(score[view.seat] + max(points, 0), score[1 - view.seat] + max(-points, 0))
