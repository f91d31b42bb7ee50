"""A game with its hidden cards, and one seat's view of it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.interface import IllegalMove, is_seat, read_hands, refuse_unknown_options
from engine.truc.moves import CARDS, MOVES, Call, Card, Move
from engine.truc.options import checked_options
from engine.truc.public import Public, after_deal, after_move

Hands = tuple[tuple[Card, ...], ...]
_NO_CARDS: Hands = ((), ())


class View(NamedTuple):
    seat: int
    public: Public
    hand: tuple[Card, ...]  # in dealt order
    moves: tuple[Move, ...]
    dealt: tuple[Card, ...]  # this hand's three cards, played or not
    put_away: tuple[Card, ...]  # the seat's own cards from before a redeal

    def __repr__(self) -> str:
        return f"<Le Truc view of seat {self.seat}>"


class State(NamedTuple):
    public: Public
    hands: Hands = _NO_CARDS
    dealt: Hands = _NO_CARDS
    put_away: Hands = _NO_CARDS

    def __repr__(self) -> str:  # No cards, so that a state is safe to log.
        return f"<Le Truc state, turn {self.turn}>"

    @property
    def turn(self) -> int | None:
        return self.public.turn

    @property
    def result(self) -> tuple[int, ...] | None:
        return self.public.result

    def shuffle(self, rng: Random) -> Hands:
        gone = {*self.put_away[0], *self.put_away[1]}
        cards = rng.sample([card for card in CARDS.values() if not gone or card not in gone], 6)
        return tuple(cards[:3]), tuple(cards[3:])

    def deal(self, hands: Sequence[Sequence[Card | str]]) -> "State":
        if self.turn is not None or self.result is not None:
            raise ValueError("no cards are needed now")
        dealt = tuple(map(tuple, read_hands(hands, CARDS)))
        if [len(hand) for hand in dealt] != [3, 3]:  # T1
            raise ValueError("a deal is three cards for each of two seats")
        every_card = [card for hand in (*dealt, *self.put_away) for card in hand]
        if len(set(every_card)) < len(every_card):  # T2
            raise ValueError("a card is dealt twice, or was put away in this hand")
        return State(after_deal(self.public), dealt, dealt, self.put_away)

    def moves(self, seat: int | None = None) -> tuple[Move, ...]:
        turn = self.turn
        if turn is None or not (seat is None or is_seat(seat, 2)):
            return ()
        if seat is not None and seat != turn:
            return (Call.FOLD,)  # T9
        cards = self.hands[turn] if self.public.request is None else ()
        return (*cards, *self.public.calls())

    def view(self, seat: int) -> View:
        if not is_seat(seat, 2):
            raise ValueError(f"there is no seat {seat!r}")
        return View(
            seat, self.public, self.hands[seat], self.moves(seat), self.dealt[seat], self.put_away[seat]
        )

    def play(self, move: Move | str, seat: int | None = None) -> "State":
        if self.turn is None:
            raise IllegalMove("not_dealt" if self.result is None else "game_over")
        known = MOVES.get(str(move))
        if known is None:
            raise IllegalMove("unknown_move")
        seat = self.turn if seat is None else seat
        if reason := self._refusal(known, seat):
            raise IllegalMove(reason)
        public = after_move(self.public, seat, known)
        if public.turn is None:
            is_redeal = self.public.request is Call.REDEAL and known is Call.ACCEPT
            return State(public, put_away=self.dealt if is_redeal else _NO_CARDS)
        hands = self.hands
        if isinstance(known, Card):
            hands = tuple(tuple(card for card in hand if card != known) for hand in hands)
        return State(public, hands, self.dealt, self.put_away)

    def _refusal(self, move: Move, seat: int) -> str | None:
        if seat != self.turn:
            return None if move is Call.FOLD and is_seat(seat, 2) else "not_your_turn"
        if isinstance(move, Call):
            return self.public.refusal(move)
        if self.public.request is not None:
            return "must_answer"
        return None if move in self.hands[seat] else "not_in_hand"


def start(
    *,
    dealer: int = 0,
    score: Sequence[int] = (0, 0),
    ladder: str = "2-4-6",
    remainder_refusal: str = "stake",
    alternate_raises: bool = False,
    **unknown: object,
) -> State:
    refuse_unknown_options(unknown)
    options = checked_options(dealer, score, ladder, remainder_refusal, alternate_raises)
    return State(Public(options, options.score, dealer))
