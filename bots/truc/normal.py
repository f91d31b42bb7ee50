"""The default level: weighs its cards, the score and what it has seen of the opponent."""

from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from bots.truc.odds import chance, game_chance
from bots.truc.policy import plain_card, refusing_loses_game
from bots.truc.reading import Reading, guess_hand, read_opponent
from engine.truc.moves import Call, Move
from engine.truc.options import GOAL
from engine.truc.state import View


class Reason(StrEnum):
    """The considerations that choose a move. Each has a hint in the locales."""

    # Redeals
    POOR_CARDS = auto()  # asks for one, or grants it
    KEEP_CARDS = auto()  # refuses one
    # Answers
    REFUSING_LOSES_GAME = auto()  # accepts, whatever it holds
    LIKELY_AHEAD = auto()  # accepts, as the favourite even if the request is in earnest
    WORTH_THE_RISK = auto()  # accepts, since refusing is worse for the game even then
    SUSPECT_BLUFF = auto()  # accepts because it may be a bluff; a close case is decided at random
    MORE_TO_COME = auto()  # refuses a first-trick raise only because another may follow
    NOT_WORTH_THE_RISK = auto()  # refuses a raise
    NOT_WORTH_THE_GAME = auto()  # refuses a remainder
    # Requests
    NOTHING_TO_LOSE = auto()  # calls the remainder, since losing the hand would lose the game anyway
    ALMOST_SURE = auto()  # calls it against someone who seldom refuses
    BEST_CHANCE = auto()  # calls it where it cannot be refused, and the hand is a better bet than the score
    STRONG_HAND = auto()  # raises when well ahead of the hands that would accept
    OPPONENT_HELD_BACK = auto()  # raises middling cards after the opponent passed up a request
    OPPONENT_GIVES_WAY = auto()  # raises back at someone who has refused more often than not
    BLUFF = auto()  # raises a weak hand when the opponent held back and may well refuse
    # Cards
    LAST_CARD = auto()
    LEAD_HIGH = auto()
    WIN_CHEAPLY = auto()
    SPOIL = auto()
    CANNOT_WIN = auto()


Choice = tuple[Move, Reason]

# Chances of winning the hand.
POOR, EVEN, STRONG, VERY_STRONG, SURE = 0.3, 0.5, 0.7, 0.75, 0.95

BLUFF_RATE = 0.85
LIKELY_REFUSAL = 0.6  # a bluff needs this chance of working
FRIGHTENED, IMPATIENCE = 0.55, 0.15  # if a refusal is this likely, good cards are raised only this often
DOUBT = 0.08  # within this of the chance needed, the answer varies, so that no bluff can be relied on
CAUTION = 0.15  # the extra edge wanted before staking the game
# In the first trick, the chance needed to accept a raise moves this far towards certainty.
BEFORE_LEAD, AFTER_LEAD = 0.6, 0.3
BELIEVED = 0.6  # that fades for someone who keeps quiet with poor cards less often than this
STUBBORN = 0.25  # an opponent who refuses less often than this cannot be bluffed
TIMID = 0.65  # one who refuses more often than this is pressed with middling cards too


class Plan(NamedTuple):
    """A choice, or another one some of the time."""

    usual: Choice
    other: Choice | None = None
    other_share: float = 0


def choose(view: View, rng: Random) -> Move:
    return _draw(view, rng)[0]


def explain(view: View, rng: Random) -> tuple[Move, str]:
    """The move, and the code of the consideration that chose it."""
    move, reason = _draw(view, rng)
    return move, reason.value


def probabilities(view: View) -> dict[Move, float]:
    """How often `choose` makes each move. Those that it never makes are left out."""
    usual, other, share = _plan(view)
    shares = {usual[0]: 1 - share} | ({other[0]: share} if other else {})
    return {move: share for move, share in shares.items() if share}


def _draw(view: View, rng: Random) -> Choice:
    usual, other, share = _plan(view)
    return other if other and rng.random() < share else usual


def _plan(view: View) -> Plan:
    request = view.public.request
    if request is Call.REDEAL:
        is_poor = chance(view) < POOR
        return Plan((Call.ACCEPT, Reason.POOR_CARDS) if is_poor else (Call.REFUSE, Reason.KEEP_CARDS))
    if request is not None:
        return _answer(view)
    if Call.REDEAL in view.moves and chance(view) < POOR:
        return Plan((Call.REDEAL, Reason.POOR_CARDS))
    return _request(view) or Plan(_card(view))


def _answer(view: View) -> Plan:
    if refusing_loses_game(view):
        return Plan((Call.ACCEPT, Reason.REFUSING_LOSES_GAME))
    opponent, break_even = read_opponent(view), _chance_needed(view)
    needed = break_even + _wariness(view, opponent) * (1 - break_even)
    if_earnest = guess_hand(view, opponent, in_earnest=True).winning()
    if if_earnest >= needed:
        return Plan((Call.ACCEPT, Reason.LIKELY_AHEAD if if_earnest > EVEN else Reason.WORTH_THE_RISK))
    winning = guess_hand(view, opponent).winning()
    margin = winning - needed
    if view.public.request is Call.REMAINDER:
        refusal, share = Reason.NOT_WORTH_THE_GAME, float(margin >= 0)
    else:
        refusal = Reason.MORE_TO_COME if winning > break_even else Reason.NOT_WORTH_THE_RISK
        share = min(1, max(0, 1 + margin / min(DOUBT, needed)))
    return Plan((Call.REFUSE, refusal), (Call.ACCEPT, Reason.SUSPECT_BLUFF), share)


def _chance_needed(view: View) -> float:
    """The chance of the hand at which accepting is as good for the game as refusing."""
    public = view.public
    asked = GOAL if public.request is Call.REMAINDER else public.next_stake or GOAL
    won, lost, refused = (_outlook(view, points) for points in (asked, -asked, -public.stake))
    needed = (refused - lost) / (won - lost)
    # Someone with nothing to lose asks with any cards, so there is no doubt about what they hold.
    is_free = public.score[view.seat] + public.stake >= GOAL
    return needed + CAUTION * min(needed, 1 - needed) if lost == 0 and not is_free else needed


def _wariness(view: View, opponent: Reading) -> float:
    """A raise in the first trick tends to bring another, unless it is only a habit of theirs."""
    public = view.public
    wins_them_the_game = public.score[1 - view.seat] + (public.next_stake or GOAL) >= GOAL
    if public.request is not Call.RAISE or public.tricks or wins_them_the_game:
        return 0
    request = opponent.deeds[-1]
    belief = min(1, (1 - opponent.bluffing(request, Call.RAISE)) / BELIEVED) ** 2
    return (BEFORE_LEAD if request.led is None else AFTER_LEAD) * belief


def _request(view: View) -> Plan | None:
    public = view.public
    if Call.REMAINDER not in view.moves or public.score[view.seat] + public.stake >= GOAL:
        return None
    if public.score[1 - view.seat] + public.stake >= GOAL:
        return Plan((Call.REMAINDER, Reason.NOTHING_TO_LOSE))
    opponent = read_opponent(view)
    guess = guess_hand(view, opponent)
    winning = guess.winning()
    if public.options.remainder_refusal == "game":
        # It cannot be refused, so nothing is lost by seeing the first trick before calling it.
        is_better = public.tricks and winning > _outlook(view, public.stake)
        return Plan((Call.REMAINDER, Reason.BEST_CHANCE)) if is_better else None
    is_stubborn = opponent.timidity < STUBBORN
    if winning >= SURE and is_stubborn:
        return Plan((Call.REMAINDER, Reason.ALMOST_SURE))
    if Call.RAISE not in view.moves:
        return None
    refusing, if_accepted = guess.if_raised(opponent)
    # The stubborn will pay for a surer hand, and an early raise only frightens the others off.
    if if_accepted >= (VERY_STRONG if is_stubborn or not public.tricks else STRONG):
        is_read = opponent.held_back and EVEN <= chance(view) < VERY_STRONG
        raising = Call.RAISE, Reason.OPPONENT_HELD_BACK if is_read else Reason.STRONG_HAND
        can_wait = len(view.hand) > 1 and refusing >= FRIGHTENED
        return Plan(_card(view), raising, IMPATIENCE) if can_wait else Plan(raising)
    if public.tricks and opponent.has_requested and not opponent.held_back:
        is_worth_testing = opponent.timidity > EVEN and chance(view) >= EVEN
        return Plan((Call.RAISE, Reason.OPPONENT_GIVES_WAY)) if is_worth_testing else None
    if not opponent.held_back or refusing < LIKELY_REFUSAL:
        return None
    if max(winning, chance(view)) < EVEN:
        return Plan(_card(view), (Call.RAISE, Reason.BLUFF), BLUFF_RATE)
    is_worth_pressing = winning >= EVEN and opponent.timidity > TIMID
    return Plan((Call.RAISE, Reason.OPPONENT_HELD_BACK)) if is_worth_pressing else None


def _card(view: View) -> Choice:
    card, led = plain_card(view), view.public.led
    if len(view.hand) == 1:
        return card, Reason.LAST_CARD
    if led is None:
        return card, Reason.LEAD_HIGH
    if card.rank == led.rank:
        return card, Reason.SPOIL
    return card, Reason.WIN_CHEAPLY if card.rank > led.rank else Reason.CANNOT_WIN


def _outlook(view: View, points: int) -> float:
    """The chance of the game after scoring these points or, if negative, conceding them."""
    score = view.public.score
    return game_chance(score[view.seat] + max(points, 0), score[1 - view.seat] + max(-points, 0))
