"""Every situation of one hand and where each move leads, found by playing the engine's own rules."""

from dataclasses import dataclass
from typing import NamedTuple

from bots.truc.table import holdings, offered_calls, offered_ranks, situation
from engine.truc import start
from engine.truc.moves import RANKS, Call, Card, Move
from engine.truc.public import Public, after_deal, after_move

NON_DEALER, DEALER = 0, 1


class Ending(NamedTuple):
    winner: int | None
    points: int


@dataclass(eq=False)
class Decision:
    key: str
    example: Public  # one of the positions that share the key
    seat: int
    calls: dict[Call, "Decision | Ending"]
    cards: list["Decision | Ending"]  # by rank; empty while a request awaits its answer

    @property
    def children(self) -> list["Decision | Ending"]:
        return [*self.calls.values(), *self.cards]

    @property
    def options(self) -> int:
        return len(self.calls) + len(
            offered_ranks(self.example, holdings(self.example, self.seat).examples[0])
        )


def decisions(remainder_refusal: str) -> list[Decision]:
    """Starting with the opening, and each before any that it leads to. Redeals are left out."""
    found: dict[str, Decision] = {}

    def visit(public: Public) -> Decision:
        key, seat = situation(public), public.turn
        assert seat is not None
        if key not in found:
            calls = {call: follow(public, seat, call) for call in offered_calls(public)}
            ranks = range(len(RANKS)) if public.request is None else ()
            cards = [follow(public, seat, Card(rank, 0)) for rank in ranks]
            found[key] = Decision(key, public, seat, calls, cards)
        return found[key]

    def follow(public: Public, seat: int, move: Move) -> Decision | Ending:
        after = after_move(public, seat, move)
        last = after.events[-1]
        return Ending(last.seat, last.points) if last.kind == "hand" else visit(after)

    visit(after_deal(start(dealer=DEALER, remainder_refusal=remainder_refusal).public))
    return list(reversed(found.values()))
