"""Why one Kakajale move beats another: the first reason whose facts hold in the position."""

from collections.abc import Callable

from bots.review.judging import Why
from engine.kakajale.moves import COINS, MOVES, PASS, Move
from engine.kakajale.state import View

NEARLY_OUT = 2  # cards
HIGH = 1 / 3  # a card is high if no more than this share of the rivals' cards are above it


def is_stranding(view: View, move: Move) -> bool:
    """K9: the two of coins would be the only card left."""
    return bool(move.size and view.counts[COINS] and move.rank != COINS and len(view.hand) - move.size == 1)


class Position:
    """What the seat can tell by counting cards."""

    def __init__(self, view: View) -> None:
        public = view.public
        self.view, self.top = view, public.top
        self.unseen = [every - mine for every, mine in zip(public.unplayed(), view.counts, strict=True)]
        self.rivals = [left for seat, left in enumerate(public.left) if left and seat != view.seat]

    def whole(self, move: Move) -> Move:
        return Move(move.rank, self.view.counts[move.rank])

    def splits(self, move: Move) -> bool:
        return move != PASS and move != self.whole(move)

    def left_after(self, move: Move) -> list[Move]:
        """As whole sets, lowest first."""
        counts = (count - move.size * (rank == move.rank) for rank, count in enumerate(self.view.counts))
        return [Move(rank, count) for rank, count in enumerate(counts) if count]

    def above(self, move: Move) -> int:
        return sum(self.unseen[move.rank + 1 :])

    def is_high(self, move: Move) -> bool:
        return self.above(move) <= HIGH * sum(self.rivals)

    def is_plost(self, move: Move) -> bool:
        return self.top is not None and move.rank == self.top.rank

    def holds(self, move: Move) -> bool:
        """Whether no rival can follow it, but with the two of coins."""
        too_many = move.size > max(self.rivals) or max(self.unseen[move.rank : COINS], default=0) < move.size
        return move != PASS and too_many

    def skips_everyone(self, move: Move) -> bool:
        return len(self.rivals) == 1 and self.is_plost(move)

    def wins_lead(self, move: Move) -> bool:
        return self.holds(move) or self.skips_everyone(move)

    def how_it_wins(self, move: Move) -> dict[str, int | str]:
        """By a plost; or else whether the two of coins could still stop it."""
        plost = self.skips_everyone(move)
        return {"plost": int(plost), "coins": int(self.unseen[COINS] and not plost)}


def strands_coins(position: Position, good: Move, poor: Move) -> Why | None:
    return Why("strands_coins") if is_stranding(position.view, poor) else None


def goes_out(position: Position, good: Move, poor: Move) -> Why | None:
    return Why("goes_out") if good.rank != COINS and not position.left_after(good) else None


def runs_out(position: Position, good: Move, poor: Move) -> Why | None:
    """The lead is won, and every set but the last keeps it."""

    def runs(move: Move) -> bool:
        beatable = [one for one in position.left_after(move) if not position.holds(one)]
        return position.wins_lead(move) and len(beatable) <= 1 and not is_stranding(position.view, move)

    left = [one for one in position.left_after(good) if one.rank != COINS]
    if not (left and runs(good)) or runs(poor):
        return None
    last = next((one for one in left if not position.holds(one)), left[0])
    is_next = len(position.left_after(good)) == 1
    return Why("then_out" if is_next else "runs_out", {"last": str(last), **position.how_it_wins(good)})


def coins_too_soon(position: Position, good: Move, poor: Move) -> Why | None:
    if poor.rank != COINS or (sets := len(position.left_after(poor))) < 2:
        return None
    return Why("coins_on_lead" if position.top is None else "coins_too_soon", {"sets": sets})


def blocks(position: Position, good: Move, poor: Move) -> Why | None:
    fewest = min(position.rivals)
    is_blocked = poor != PASS and poor.size == fewest < good.size and not position.holds(poor)
    return Why("blocks", {"cards": fewest}) if is_blocked else None


def leaves_some(position: Position, good: Move, poor: Move) -> Why | None:
    return Why("leaves_some") if good.rank == poor.rank and good == position.whole(good) else None


def breaks_set(position: Position, good: Move, poor: Move) -> Why | None:
    """Two high cards may each win a round, so splitting them is not in itself the fault."""
    if not position.splits(poor) or position.splits(good) or position.is_high(poor):
        return None
    return Why("breaks_set", {"set": str(position.whole(poor))})


def spends_high(position: Position, good: Move, poor: Move) -> Why | None:
    lower = sum(position.view.counts[: poor.rank])
    if poor == PASS or good.rank >= poor.rank or not (lower and position.is_high(poor)):
        return None
    if good == PASS:
        return Why("spends_high")
    return low_first(position, good, poor)


def wins_lead(position: Position, good: Move, poor: Move) -> Why | None:
    if not position.wins_lead(good) or position.wins_lead(poor) or not (left := position.left_after(good)):
        return None
    if position.top is None:
        return Why("keeps_lead", position.how_it_wins(good))
    return Why("wins_lead", {"lowest": str(left[0]), **position.how_it_wins(good)})


def plost(position: Position, good: Move, poor: Move) -> Why | None:
    return Why("plost") if good != PASS and position.is_plost(good) else None


def low_first(position: Position, good: Move, poor: Move) -> Why | None:
    if good == PASS or good.rank >= poor.rank or position.above(good) == position.above(poor):
        return None
    return wins_lead(position, good, poor) or Why("low_first")  # What nobody can answer is no burden.


def no_time(position: Position, good: Move, poor: Move) -> Why | None:
    fewest = min(position.rivals)
    return Why("no_time", {"cards": fewest}) if poor == PASS and fewest <= NEARLY_OUT else None


def sheds(position: Position, good: Move, poor: Move) -> Why | None:
    return Why("sheds") if poor == PASS and not position.is_high(good) else None


def fights(position: Position, good: Move, poor: Move) -> Why | None:
    left = position.left_after(good)
    if good.rank <= poor.rank or not (left and left[0].rank < good.rank and position.is_high(good)):
        return None
    return Why("fights", {"lowest": str(left[0])})


def keeps_some(position: Position, good: Move, poor: Move) -> Why | None:
    is_kept = good.rank == poor.rank and good.size < poor.size
    return Why("keeps_some") if is_kept and position.is_high(good) else None


def keeps_set(position: Position, good: Move, poor: Move) -> Why | None:
    is_broken = position.splits(poor) and good.rank != poor.rank and not position.splits(good)
    return Why("breaks_set", {"set": str(position.whole(poor))}) if is_broken else None


def more_cards(position: Position, good: Move, poor: Move) -> Why | None:
    return Why("more_cards") if good.size > poor.size > 0 else None


def keeps_best(position: Position, good: Move, poor: Move) -> Why | None:
    is_best = poor != PASS and not any(position.view.counts[poor.rank + 1 :])
    left = position.left_after(poor)
    is_spent = is_best and left and left[-1].rank < poor.rank
    return Why("keeps_best", {"next": str(left[-1])}) if is_spent else None


def comes_back(position: Position, good: Move, poor: Move) -> Why | None:
    """A lead is safer in a size in which the hand can win it back."""

    def guard(move: Move) -> Move | None:
        higher = [one for one in position.left_after(move) if one.rank > move.rank and one.size >= move.size]
        return next((Move(one.rank, move.size) for one in reversed(higher) if one.rank != COINS), None)

    if position.top is not None or good.size == poor.size or not (best := guard(good)):
        return None
    is_better = (guard(poor) or PASS).rank < best.rank and position.is_high(best)
    return Why("comes_back", {"guard": str(best)}) if is_better else None


def harder_to_follow(position: Position, good: Move, poor: Move) -> Why | None:
    if poor == PASS or good.size < poor.size or position.above(good) >= position.above(poor):
        return None
    return Why("harder_to_follow")


def last_card(position: Position, good: Move, poor: Move) -> Why | None:
    """Cards that match count too, as any will do to go out."""
    on_good, on_poor = (sum(position.unseen[move.rank : COINS]) for move in (good, poor))
    if not (min(position.rivals) == good.size == poor.size == 1 and on_good < on_poor):
        return None
    return Why("last_card", {"fewer": on_good, "more": on_poor})


REASONS: tuple[Callable[[Position, Move, Move], Why | None], ...] = (
    strands_coins,
    goes_out,
    runs_out,
    coins_too_soon,
    blocks,
    leaves_some,
    breaks_set,
    spends_high,
    wins_lead,
    plost,
    low_first,
    sheds,
    no_time,
    fights,
    keeps_some,
    keeps_set,
    comes_back,
    more_cards,
    keeps_best,
    harder_to_follow,
    last_card,
)


def why(view: View, good: str, poor: str) -> Why:
    position = Position(view)
    return next(filter(None, (reason(position, MOVES[good], MOVES[poor]) for reason in REASONS)), Why())
