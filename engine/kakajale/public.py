"""What the whole table knows, and how each move changes it."""

from typing import Literal, NamedTuple

from engine.kakajale.cards import THREE, THREE_OF_COINS, TWO_OF_COINS, Card, full_deck, stand_ins
from engine.kakajale.moves import COINS, PASS, Counts, Move, count_ranks, legal_moves
from engine.kakajale.options import Options


class Event(NamedTuple):
    """Something that happened to `seat`.

    `play` and `pass` are its moves; `skip` is a plost's victim; `lead` clears the table for it;
    `out` is its last card; `stranded` is the two of coins as its last card.

    `cards` are stand-ins, counted through the deal for each seat. So `Tax.paid` less the cards that
    the partner has played is what they are sure to hold still.
    """

    kind: Literal["play", "pass", "skip", "lead", "out", "stranded"]
    seat: int
    move: Move | None = None
    cards: tuple[Card, ...] = ()
    plost: bool = False


class Public(NamedTuple):
    options: Options
    turn: int | None
    left: tuple[int, ...]  # cards in each hand
    top: Move | None = None  # what must be matched or beaten
    top_seat: int | None = None
    passed: tuple[int, ...] = ()  # out of this round; only without re-entry
    finished: tuple[int, ...] = ()  # out of cards, best place first
    stranded: int | None = None  # K9: takes last place
    events: tuple[Event, ...] = ()
    result: tuple[int, ...] | None = None

    @property
    def opening(self) -> bool:
        return not self.events

    def unplayed(self) -> Counts:
        """The cards still in somebody's hand."""
        deck = count_ranks(full_deck(self.options.deck, self.options.packs))
        gone = count_ranks(tuple(card for event in self.events for card in event.cards))
        return tuple(total - played for total, played in zip(deck, gone, strict=True))

    def possible_moves(self) -> tuple[Move, ...]:
        """Every move the seat on turn might have, for all the others know."""
        if self.turn is None:
            return ()
        left = self.left[self.turn]
        return legal_moves(tuple(min(count, left) for count in self.unplayed()), self.top, self.opening)


def after_pass(public: Public, seat: int) -> Public:
    passed = public.passed if public.options.reentry else (*public.passed, seat)
    events = (*public.events, Event("pass", seat, PASS))
    turn = _next_in_round(seat, public.left, passed)
    if turn == public.top_seat:  # K7
        return _new_round(public, turn, public.left, events)
    options, _, left, top, top_seat, _, finished, stranded, _, _ = public
    return Public(options, turn, left, top, top_seat, passed, finished, stranded, events)


def after_play(public: Public, seat: int, move: Move, cards: tuple[Card, ...] | None = None) -> Public:
    """The event shows `cards`, or else stand-ins."""
    left = (*public.left[:seat], public.left[seat] - move.size, *public.left[seat + 1 :])
    plost = _is_plost(public, move)
    events = (*public.events, Event("play", seat, move, cards or _shown(public, seat, move), plost))
    if left[seat] == 0:
        return _after_last_card(public, seat, move, left, events)
    if move.rank == COINS:  # K8
        return _new_round(public, seat, left, events)
    turn = _next_in_round(seat, left, public.passed)
    if plost:
        events = (*events, Event("skip", turn))
        turn = _next_in_round(turn, left, public.passed)
    if turn == seat:  # K7
        return _new_round(public, seat, left, events)
    return Public(
        public.options, turn, left, move, seat, public.passed, public.finished, public.stranded, events
    )


def _shown(public: Public, seat: int, move: Move) -> tuple[Card, ...]:
    rank, events = move.rank, public.events
    if rank == COINS:
        return (TWO_OF_COINS,)
    if not events:  # K3
        return (THREE_OF_COINS, *stand_ins(THREE, move.size - 1))
    earlier = 0
    for event in events:
        if event.seat == seat and event.move is not None and event.move.rank == rank:
            earlier += event.move.size - (event is events[0])  # the three of coins took no stand-in
    return stand_ins(rank, move.size, earlier)


def _is_plost(public: Public, move: Move) -> bool:
    """K6: matching the rank on top of the table skips the next player."""
    return public.top is not None and move.rank == public.top.rank


def _next_in_round(seat: int, left: tuple[int, ...], passed: tuple[int, ...]) -> int:
    seat = (seat + 1) % len(left)
    while not left[seat] or seat in passed:
        seat = (seat + 1) % len(left)
    return seat


def _new_round(public: Public, leader: int, left: tuple[int, ...], events: tuple[Event, ...]) -> Public:
    events = (*events, Event("lead", leader))
    return Public(public.options, leader, left, None, None, (), public.finished, public.stranded, events)


def _after_last_card(
    public: Public, seat: int, move: Move, left: tuple[int, ...], events: tuple[Event, ...]
) -> Public:
    if move.rank == COINS:  # K9
        public, events = public._replace(stranded=seat), (*events, Event("stranded", seat))
    else:
        public, events = public._replace(finished=(*public.finished, seat)), (*events, Event("out", seat))
    following = _next_in_round(seat, left, ())
    if len(left) - left.count(0) > 1:  # K10
        return _new_round(public, following, left, events)
    last = () if public.stranded is None else (public.stranded,)
    result = (*public.finished, following, *last)  # K11
    return Public(
        public.options, None, left, None, None, (), public.finished, public.stranded, events, result
    )
