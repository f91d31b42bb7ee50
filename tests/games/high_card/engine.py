"""High card: each seat plays a card in turn, the highest takes the trick, and the most tricks win."""

from typing import NamedTuple

from engine import IllegalMove

CARDS = "123456789"


class Event(NamedTuple):
    seat: int
    move: str


class Public(NamedTuple):
    seats: int
    cards: int
    played: str = ""
    is_dealt: bool = False

    @property
    def events(self):
        return [Event(number % self.seats, card) for number, card in enumerate(self.played)]

    @property
    def tricks(self):
        whole = range(0, len(self.played) - self.seats + 1, self.seats)
        winners = [self.played.index(max(self.played[at : at + self.seats])) - at for at in whole]
        return [winners.count(seat) for seat in range(self.seats)]

    @property
    def result(self):
        if len(self.played) < self.seats * self.cards:
            return None
        return tuple(sorted(range(self.seats), key=lambda seat: -self.tricks[seat]))

    @property
    def turn(self):
        return len(self.played) % self.seats if self.is_dealt and self.result is None else None


class View(NamedTuple):
    seat: int
    public: Public
    hand: tuple
    moves: tuple


class State(NamedTuple):
    public: Public
    dealt: tuple = ()

    turn = property(lambda self: self.public.turn)
    result = property(lambda self: self.public.result)

    def shuffle(self, rng):
        pack, (seats, cards, *_) = rng.sample(CARDS, len(CARDS)), self.public
        return tuple(tuple(sorted(pack[seat * cards :][:cards])) for seat in range(seats))

    def deal(self, hands):
        return State(self.public._replace(is_dealt=True), tuple(map(tuple, hands)))

    def moves(self, seat=None):
        return self.view(self.turn if seat is None else seat).moves

    def play(self, move, seat=None):
        if move not in self.moves(seat):
            raise IllegalMove("not_in_hand")
        return self._replace(public=self.public._replace(played=self.public.played + move))

    def view(self, seat):
        hand = tuple(card for card in self.dealt[seat] if card not in self.public.played)
        return View(seat, self.public, hand, hand if seat == self.turn else ())


def start(seats, cards):
    return State(Public(seats, cards))
