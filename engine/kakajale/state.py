"""A deal with its hidden cards, and one seat's view of it."""

from collections.abc import Sequence
from operator import attrgetter
from random import Random
from typing import NamedTuple

from engine.interface import IllegalMove, is_seat, read_hands, refuse_unknown_options
from engine.kakajale import tax
from engine.kakajale.cards import CARDS, THREE_OF_COINS, TWO, Card, full_deck
from engine.kakajale.moves import COINS, MOVES, Counts, Move, count_ranks, legal_moves, refusal
from engine.kakajale.options import checked_options
from engine.kakajale.public import Public, after_pass, after_play
from engine.kakajale.tax import Hands, Tax

_CARD_ORDER = attrgetter("rank", "suit")


class View(NamedTuple):
    seat: int
    public: Public
    hand: tuple[Card, ...]  # sorted
    moves: tuple[Move, ...]
    counts: Counts
    tax: Tax | None

    def __repr__(self) -> str:
        return f"<Kakajale view of seat {self.seat}>"


class State(NamedTuple):
    public: Public
    hands: Hands
    counts: tuple[Counts, ...]
    taxes: tuple[Tax | None, ...]

    def __repr__(self) -> str:  # No cards, so that a state is safe to log.
        return f"<Kakajale state, turn {self.turn}>"

    @property
    def turn(self) -> int | None:
        return self.public.turn

    @property
    def result(self) -> tuple[int, ...] | None:
        return self.public.result

    def shuffle(self, rng: Random) -> Hands:
        """K1: every card is dealt, and chance decides who gets the extras."""
        options = self.public.options
        cards = list(full_deck(options.deck, options.packs))
        rng.shuffle(cards)
        first, players = rng.randrange(options.players), options.players
        return tuple(tuple(cards[(seat + first) % players :: players]) for seat in range(players))

    def deal(self, hands: Sequence[Sequence[Card | str]]) -> "State":
        options = self.public.options
        if any(self.public.left):
            raise ValueError("the cards are already dealt")
        dealt = tuple(tuple(sorted(hand, key=_CARD_ORDER)) for hand in read_hands(hands, CARDS))
        sizes = tuple(map(len, dealt))
        if len(dealt) != options.players or max(sizes) - min(sizes) > 1:
            raise ValueError("a deal is one hand per seat, differing by one card at most")
        every_card = sorted((card for hand in dealt for card in hand), key=_CARD_ORDER)
        if tuple(every_card) != full_deck(options.deck, options.packs):
            raise ValueError("a deal must use exactly the cards of the deck")
        taxed, taxes = tax.collect(dealt, options.previous)
        opener = next(seat for seat, hand in enumerate(taxed) if hand[0] == THREE_OF_COINS)  # K3
        return State(Public(options, opener, sizes), taxed, tuple(map(count_ranks, taxed)), taxes)

    def moves(self, seat: int | None = None) -> tuple[Move, ...]:
        public = self.public
        if public.turn is None or (seat is not None and seat != public.turn):
            return ()
        return legal_moves(self.counts[public.turn], public.top, not public.events)

    def view(self, seat: int) -> View:
        if not is_seat(seat, len(self.hands)):
            raise ValueError(f"there is no seat {seat!r}")
        return View(
            seat, self.public, self.hands[seat], self.moves(seat), self.counts[seat], self.taxes[seat]
        )

    def play(self, move: Move | str, seat: int | None = None) -> "State":
        public = self.public
        turn = public.turn
        if turn is None:
            raise IllegalMove("not_dealt" if public.result is None else "game_over")
        if seat is not None and seat != turn:
            raise IllegalMove("not_your_turn")
        known = MOVES.get(str(move))
        if known is None:
            raise IllegalMove("unknown_move")
        if reason := refusal(known, self.counts[turn], public.top, not public.events):
            raise IllegalMove(reason)
        if known.size == 0:
            return State(after_pass(public, turn), self.hands, self.counts, self.taxes)
        return self._after_play(turn, known)

    def _after_play(self, seat: int, move: Move) -> "State":
        hand, counts = self.hands[seat], list(self.counts[seat])
        # In a sorted hand the two of coins stands just before the other twos.
        first = sum(counts[: min(move.rank, TWO)]) + (counts[COINS] if move.rank == TWO else 0)
        end = first + move.size
        counts[move.rank] -= move.size
        return State(
            after_play(self.public, seat, move),
            (*self.hands[:seat], hand[:first] + hand[end:], *self.hands[seat + 1 :]),
            (*self.counts[:seat], tuple(counts), *self.counts[seat + 1 :]),
            self.taxes,
        )


def start(
    *,
    players: int = 4,
    deck: int = 40,
    packs: int | None = None,
    reentry: bool = True,
    previous: Sequence[int | None] | None = None,
    **unknown: object,
) -> State:
    refuse_unknown_options(unknown)
    public = Public(checked_options(players, deck, packs, reentry, previous), None, (0,) * players)
    return State(public, ((),) * players, (count_ranks(()),) * players, (None,) * players)
