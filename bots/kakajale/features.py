"""A position and its moves as the small facts that a `Network` weighs.

Ranks appear only as levels among the cards still unseen, so the same facts serve every deck and table.
"""

from bisect import bisect_left
from functools import partial
from itertools import accumulate, chain
from math import prod

from bots.kakajale.outlook import Outlook
from engine.kakajale.cards import RANKS, TWO
from engine.kakajale.moves import COINS, SETS, Move
from engine.kakajale.options import Title
from engine.kakajale.state import View

Feature = tuple[str, int, int]  # a kind of fact, and two small numbers
# One set in the hand: its chance of holding, the leads it needs (1 if weak, -1 if it can win one), its size
# and level, and its own facts.
Held = tuple[float, int, tuple[int, int], list[Feature]]

ACE = RANKS.index("A")
HIGH = 7  # the level from which a card is high
LIKELY = 4  # the grade from which a set is counted on to hold
_TITLES = {title: number for number, title in enumerate((None, *Title))}


# A chance, from 0 for next to none, by fifths, to 6 for all but certain.
grade = partial(bisect_left, (0.02, 0.21, 0.41, 0.61, 0.81, 0.98))


class Position(Outlook):
    """What the seat on turn sees from its hand and from counting cards."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        public, players = view.public, len(view.public.left)
        self.leading = public.top is None
        after_me = ((view.seat + step) % players for step in range(1, players))
        self.seats = [seat for seat in after_me if public.left[seat]]
        self.next_left = public.left[self.seats[0]]
        # How many rivals may still answer the top of the table after this seat.
        self.behind = 0 if public.top_seat is None else self.seats.index(public.top_seat)
        total, up_to = sum(self.rivals), accumulate(self.unseen)
        # Each rank's `height`, in tenths.
        self.levels = [(2 * n - same) * 5 // total for n, same in zip(up_to, self.unseen, strict=True)]
        self._held = {held.rank: self._describe(held, chance) for held, chance in self.sets.items()}

    def table(self) -> list[Feature]:
        """The facts that are the same for every move."""
        public, rivals = self.view.public, self.rivals
        facts = [
            ("table", min(len(rivals), 6), int(public.options.reentry)),
            ("fewest", min(rivals[0], 8), min(sum(rivals) // len(rivals), 10) // 2),
            ("coins_out", self.unseen[COINS], int(self.leading)),
        ]
        if top := public.top:
            facts.append(("top", min(top.size, 3), self.levels[top.rank]))
            facts.append(("top_seat", min(self.behind, 3), min(public.left[self.seats[self.behind]], 7)))
        return [*facts, *self._rivals()]

    def after(self, move: Move) -> list[Feature]:
        """The facts of a move that does not end the hand, and of the hand that it leaves."""
        view, kept = self.view, self._held.copy()
        if move.size and (rest := view.counts[move.rank] - move.size):
            remainder = SETS[move.rank][rest - 1]
            kept[move.rank] = self._describe(remainder, self.holds(remainder))
        else:
            kept.pop(move.rank, None)
        shapes: tuple[tuple[int, int], ...]
        chances, needs, shapes, own_facts = zip(*kept.values(), strict=True)
        coins = 0 if move.rank == COINS else view.counts[COINS]
        wins_lead = grade(self._wins_lead(move))
        facts = self._move(move, wins_lead)
        facts += (
            ("left", min(len(view.hand) - move.size, 12), 0),
            ("sets", min(len(kept), 8), coins),
            ("run", grade(prod(sorted(chances)[1:])), wins_lead),
            ("balance", max(0, min(sum(needs) - coins + 2, 8)), wins_lead // 2),
            ("lowest", *shapes[0]),
            ("highest", *shapes[-1]),
        )
        if len(kept) > 1:
            facts.append(("second", *shapes[1]))
        facts += chain.from_iterable(own_facts)
        return facts

    def _wins_lead(self, move: Move) -> float:
        if not move.size:
            return 0
        return 1 if len(self.rivals) == 1 and self.is_plost(move) else self.holds(move)

    def is_plost(self, move: Move) -> bool:
        top = self.view.public.top
        return top is not None and move.rank == top.rank

    def _rivals(self) -> list[Feature]:
        return [("rival0", min(self.next_left, 10), 0)]

    def _move(self, move: Move, wins_lead: int) -> list[Feature]:
        leading, size = int(self.leading), min(move.size, 3)
        if (top := self.view.public.top) and not size:
            return [("pass_on", min(self.behind, 3), grade(self.holds(top)))]
        if move.rank == COINS:
            return [("coins", leading, 0)]
        too_short = bisect_left(self.rivals, move.size)
        facts = [
            ("lead" if leading else "follow", size, self.levels[move.rank]),
            ("hold", leading, wins_lead),
            ("split", size + 3 * leading, min(self.view.counts[move.rank] - move.size, 2)),
            ("copies", size, min(self.unseen[move.rank], 3)),
            ("able", min(too_short, 2) + 3 * (move.size in self.rivals), size),
        ]
        if self.is_plost(move):
            facts.append(("plost_on", min(len(self.rivals), 4), min(self.next_left, 5)))
        return facts

    def _describe(self, held: Move, chance: float) -> Held:
        level = self.levels[held.rank]
        needs = -1 if grade(chance) >= LIKELY else level < HIGH
        return chance, needs, (min(held.size, 3), level), [("set", min(held.size, 4), level)]


class StudiedPosition(Position):
    """Adds the ranks that are still out, the titles, and what each neighbour has led, passed on and spent."""

    def _rivals(self) -> list[Feature]:
        options, unseen = self.view.public.options, self.unseen
        facts = [
            ("own_title", _TITLES[options.title(self.view.seat)], 0),
            ("unseen_high", min(unseen[TWO], 4), min(unseen[ACE], 4)),
            *(("unseen", min(n, 4), self.levels[rank]) for rank, n in enumerate(unseen[:COINS]) if n),
        ]
        # The two rivals on each side. At a small table the nearest chair wins.
        last = len(self.seats) - 1
        for index, chair in {last - 1: 2, 1: 1, last: 3, 0: 0}.items():
            if 0 <= index <= last:
                facts += [(f"{kind}{chair}", one, two) for kind, one, two in self._record(self.seats[index])]
        return facts

    def _record(self, seat: int) -> list[Feature]:
        public, levels = self.view.public, self.levels
        left, passed, spent = public.left[seat], 0, 0
        declined: list[Move] = []
        top = led = None
        for event in public.events:
            if event.kind == "lead":
                top, passed = None, 0
            elif event.kind == "pass" and event.seat == seat and top:
                declined.append(top)
                passed = 1
            elif event.kind == "play" and event.move:
                if event.seat == seat:
                    spent += event.move.size * (event.move.rank >= ACE)
                    led = led if top else event.move
                top = event.move
        facts = [
            ("rival", min(left, 10), passed),
            ("spent", _TITLES[public.options.title(seat)], min(spent, 4)),
        ]
        for size, kind in enumerate(("single", "pair"), 1):
            if ranks := [move.rank for move in declined if move.size == size]:
                facts.append((kind, levels[min(ranks)], int(left > 2)))
        if led:
            facts.append(("led", levels[led.rank], int(led.size > 1)))
        return facts

    def _describe(self, held: Move, chance: float) -> Held:
        (_, needs, (size, level), facts), copies = super()._describe(held, chance), self.unseen[held.rank]
        facts += ("set_holds", size, grade(chance)), ("set_copies", size, min(copies, 3))
        return chance, needs, (size, level), facts
