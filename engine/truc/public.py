"""What both players know, and how each move changes it."""

from typing import Literal, NamedTuple

from engine.truc.moves import Call, Card, Move
from engine.truc.options import GOAL, LADDERS, Options


class Event(NamedTuple):
    """Something that happened.

    `deal`: `seat` dealt a new hand or a redeal. `move`: `seat` moved, and `points` is the stake that a
    raise asks for. `trick` and `hand`: `seat` won it, or `None` did, and `points` is what the hand scored.
    """

    kind: Literal["deal", "move", "trick", "hand"]
    seat: int | None
    move: Move | None = None
    points: int = 0


class Trick(NamedTuple):
    leader: int
    led: Card
    followed: Card
    winner: int | None


class Public(NamedTuple):
    options: Options
    score: tuple[int, int]
    dealer: int
    hand_number: int = 1
    events: tuple[Event, ...] = ()  # of the whole game
    result: tuple[int, int] | None = None
    turn: int | None = None
    stake: int = 1
    tricks: tuple[Trick, ...] = ()
    led: Card | None = None  # waiting for the other player's card
    request: Call | None = None  # waiting for the answer of the seat on turn
    remainder: bool = False  # accepted: the hand is for the game
    may_redeal: bool = True
    must_play_card: bool = False  # the seat on turn has made its request for this card
    last_requester: int | None = None

    @property
    def next_stake(self) -> int | None:
        return next((stake for stake in LADDERS[self.options.ladder] if stake > self.stake), None)

    def refusal(self, call: Call) -> str | None:
        """Why the seat on turn may not make this call, or `None`. Calls never depend on cards."""
        if call is Call.FOLD:
            return None
        if call in (Call.ACCEPT, Call.REFUSE):
            return "nothing_to_answer" if self.request is None else None
        if self.request is not None:
            return "must_answer"
        if call is Call.REDEAL:  # T2
            return None if self.may_redeal else "redeal_not_allowed"
        if self.remainder:  # T8
            return "remainder_stands"
        if self.must_play_card:  # T6
            return "already_requested"
        if self.options.alternate_raises and self.last_requester == self.turn:
            return "must_alternate"
        return "top_stake" if call is Call.RAISE and self.next_stake is None else None

    def calls(self) -> tuple[Call, ...]:
        """The calls open to the seat on turn."""
        return () if self.turn is None else tuple(call for call in Call if self.refusal(call) is None)


def after_deal(public: Public) -> Public:
    """T3: the non-dealer leads."""
    return public._replace(turn=1 - public.dealer, events=(*public.events, Event("deal", public.dealer)))


def after_move(public: Public, seat: int, move: Move) -> Public:
    asked = (public.next_stake or 0) if move is Call.RAISE else 0
    public = public._replace(events=(*public.events, Event("move", seat, move, asked)), may_redeal=False)
    if isinstance(move, Card):
        return _after_card(public, seat, move)
    if move is Call.ACCEPT:
        return _after_accept(public, 1 - seat)
    if move is Call.REFUSE:
        return _after_refuse(public, 1 - seat)
    if move is Call.FOLD:  # T9
        is_answer = seat == public.turn and public.request in (Call.RAISE, Call.REMAINDER)
        return _after_refuse(public, 1 - seat) if is_answer else _end_hand(public, 1 - seat, public.remainder)
    requester = public.last_requester if move is Call.REDEAL else seat
    return public._replace(request=move, turn=1 - seat, last_requester=requester)


def _after_accept(public: Public, requester: int) -> Public:
    if public.request is Call.REDEAL:  # T2
        return public._replace(request=None, turn=None)
    if public.request is Call.RAISE:
        public = public._replace(stake=public.next_stake or public.stake)
    remainder = public.request is Call.REMAINDER
    return public._replace(request=None, turn=requester, must_play_card=True, remainder=remainder)  # T7


def _after_refuse(public: Public, requester: int) -> Public:
    if public.request is Call.REDEAL:  # T2
        return public._replace(request=None, turn=requester)
    costs_game = public.request is Call.REMAINDER and public.options.remainder_refusal == "game"
    return _end_hand(public, requester, costs_game)  # T7


def _after_card(public: Public, seat: int, card: Card) -> Public:
    if public.led is None:
        return public._replace(led=card, turn=1 - seat, must_play_card=False)
    leader, led = 1 - seat, public.led
    winner = None if card.rank == led.rank else seat if card.rank > led.rank else leader  # T3, T4
    public = public._replace(
        tricks=(*public.tricks, Trick(leader, led, card, winner)),
        events=(*public.events, Event("trick", winner)),
        led=None,
        turn=leader if winner is None else winner,
        must_play_card=False,
    )
    settled, hand_winner = settle([trick.winner for trick in public.tricks])
    return _end_hand(public, hand_winner, public.remainder) if settled else public


def settle(winners: list[int | None]) -> tuple[bool, int | None]:
    """T5: whether these tricks settle the hand, and for whom."""
    taken = [winner for winner in winners if winner is not None]
    for seat in (0, 1):
        if taken.count(seat) == 2:
            return True, seat
    if taken and None in winners:
        return True, taken[0]
    return len(winners) == 3, None


def _end_hand(public: Public, winner: int | None, for_game: bool) -> Public:
    score, points = list(public.score), 0
    if winner is not None:
        points = GOAL - score[winner] if for_game else public.stake  # T8
        score[winner] += points
    events = (*public.events, Event("hand", winner, None, points))
    new_score = (score[0], score[1])
    if winner is not None and score[winner] >= GOAL:
        result = (winner, 1 - winner)
        return public._replace(score=new_score, events=events, turn=None, request=None, result=result)
    return Public(public.options, new_score, 1 - public.dealer, public.hand_number + 1, events)  # T1
