"""Every situation of one hand and where each move leads, found by playing the engine's own rules."""

from dataclasses import dataclass
from typing import NamedTuple

from bots.truc.situation import offered_calls, situation
from engine.truc import start
from engine.truc.moves import RANKS, Call, Card, Move
from engine.truc.public import Public, after_deal, after_move

NON_DEALER, DEALER = 0, 1


class Ending(NamedTuple):
    winner: int | None
    points: int


class Redeal(NamedTuple):
    """Fresh cards, and then this decision."""

    then: "Decision"


@dataclass(eq=False)
class Decision:
    key: str
    example: Public  # one of the positions that share the key
    seat: int
    hand_sizes: tuple[int, int]
    calls: dict[Call, "Decision | Ending | Redeal"]
    cards: list["Decision | Ending | Redeal"]  # by rank; empty while a request awaits its answer


def decisions(remainder_refusal: str) -> list[Decision]:
    """Starting with the opening, and each before any that it leads to."""
    found: dict[str, Decision] = {}

    def visit(public: Public) -> Decision:
        key, seat = situation(public), public.turn
        assert seat is not None
        if key not in found:
            calls = {call: follow(public, seat, call) for call in offered_calls(public)}
            ranks = range(len(RANKS)) if public.request is None else ()
            cards = [follow(public, seat, Card(rank, 0)) for rank in ranks]
            found[key] = Decision(key, public, seat, _hand_sizes(public), calls, cards)
        return found[key]

    def follow(public: Public, seat: int, move: Move) -> Decision | Ending | Redeal:
        after = after_move(public, seat, move)
        last = after.events[-1]
        if last.kind == "hand":
            return Ending(last.seat, last.points)
        return Redeal(visit(after_deal(after))) if after.turn is None else visit(after)

    visit(after_deal(start(dealer=DEALER, remainder_refusal=remainder_refusal).public))
    return list(reversed(found.values()))


def _hand_sizes(public: Public) -> tuple[int, int]:
    sizes = [3 - len(public.tricks)] * 2
    if public.led is not None and public.turn is not None:
        sizes[1 - public.turn if public.request is None else public.turn] -= 1
    return sizes[0], sizes[1]
