"""Guesses at the rival's cards, each as likely as it explains what they have done in this hand."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import accumulate, combinations
from random import Random

from bots.review.truc.reasons import REQUESTS
from engine.truc.moves import CARDS, Call, Card, Move
from engine.truc.public import Public, after_deal, after_move
from engine.truc.state import State, View

Kind = Call | int  # a move, with cards told apart by rank alone
Player = Callable[[View], dict[Move, float]]  # how often it makes each move
SLIP = 0.01  # how likely a move out of character is
USUAL_BOLDNESS, BOLDNESS_WEIGHT = (
    0.35,
    4,
)  # requests a turn that can be believed, and the turns that it is worth


def kind_of(public: Public, move: Move) -> Kind:
    if isinstance(move, Card):
        return move.rank
    is_refusal = move is Call.FOLD and public.request in REQUESTS
    return Call.REFUSE if is_refusal else move


def habits(player: Player, view: View) -> dict[Kind, float]:
    shares: defaultdict[Kind, float] = defaultdict(float)
    for move, share in player(view).items():
        shares[kind_of(view.public, move)] += share
    return shares


def guesses(view: View, rival: Player, rng: Random) -> Iterator[State]:
    turns, doubt = _turns_of_this_hand(view.public), _doubt(view)
    theirs = [(public, move) for public, move in turns if public.turn != view.seat]
    shown = tuple(move for _, move in theirs if isinstance(move, Card))
    unseen = [card for card in CARDS.values() if card not in (*view.dealt, *view.put_away, *shown)]
    by_ranks: dict[tuple[int, ...], list[tuple[Card, ...]]] = {}
    for hand in combinations(unseen, 3 - len(shown)):
        by_ranks.setdefault(tuple(card.rank for card in hand), []).append(hand)
    hands = [same[0] for same in by_ranks.values()]
    weights = (len(same) * _fit(rival, theirs, same[0], shown, doubt) for same in by_ranks.values())
    running = list(accumulate(weights))
    while True:
        [hand] = rng.choices(hands, cum_weights=running)
        pairs = (view.hand, hand), (view.dealt, (*shown, *hand)), (view.put_away, ())
        yield State(view.public, *(pair[::-1] if view.seat else pair for pair in pairs))


def _doubt(view: View) -> float:
    """The more often a rival has asked for more in this game, the less it tells of their cards."""
    moves = [event.move for event in view.public.events if event.seat != view.seat]
    requests, cards = sum(move in REQUESTS for move in moves), sum(isinstance(move, Card) for move in moves)
    boldness = (requests + USUAL_BOLDNESS * BOLDNESS_WEIGHT / 2) / (max(cards, requests) + BOLDNESS_WEIGHT)
    return max(0, boldness - USUAL_BOLDNESS) / (1 - boldness)


def _fit(
    rival: Player,
    turns: list[tuple[Public, Move]],
    hidden: tuple[Card, ...],
    shown: tuple[Card, ...],
    doubt: float,
) -> float:
    dealt, fit = (*shown, *hidden), 1.0
    hand = dealt
    for public, move in turns:
        assert public.turn is not None
        if hidden:
            view = State(public, (hand, hand), (dealt, dealt)).view(public.turn)
            slip = SLIP + doubt * (move in REQUESTS)
            fit *= slip + habits(rival, view).get(kind_of(public, move), 0)
        hand = tuple(card for card in hand if card != move)
    return fit


def _turns_of_this_hand(now: Public) -> list[tuple[Public, Move]]:
    """Each move since the cards were dealt, with the position before it."""
    start = max((n + 1 for n, event in enumerate(now.events) if event.kind == "hand"), default=0)
    public = Public(now.options, now.score, now.dealer, now.hand_number, now.events[:start])
    turns: list[tuple[Public, Move]] = []
    for kind, seat, move, _ in now.events[start:]:
        if kind == "deal":
            public, turns = after_deal(public), []
        elif seat is not None and move is not None:
            turns.append((public, move))
            public = after_move(public, seat, move)
    return turns
