"""The default level: of the moves that it can give a reason for, it makes its network's favourite."""

from collections.abc import Callable
from random import Random

from bots.kakajale import network
from bots.kakajale.features import HIGH, Position
from bots.kakajale.outlook import OBVIOUS_REASONS, choices, obvious
from engine.kakajale.cards import RANKS
from engine.kakajale.moves import COINS, PASS, Move
from engine.kakajale.state import View

KING = RANKS.index("K")
EVEN = 0.5  # a reason that says "should" needs this chance
LOW = 5  # cards below this level are low
LOWEST_PLAYS = 3
NEARLY_OUT = 2  # a rival with this many cards or fewer is a threat


def _is_high(position: Position, move: Move) -> bool:
    return move.rank >= KING or position.levels[move.rank] >= HIGH


def _splits(position: Position, move: Move) -> bool:
    return move.size < position.view.counts[move.rank]


def _follows(position: Position, move: Move) -> bool:
    return not position.leading and move.size > 0


def run_out(position: Position, move: Move) -> bool:
    """Starts a run in which every set but the last is likely to win the lead."""
    return move.size > 0 and position.holds(move) >= EVEN and position.runs_out(move) >= EVEN


def shed_low(position: Position, move: Move) -> bool:
    """Follows with a whole set that is not high."""
    return _follows(position, move) and not _splits(position, move) and not _is_high(position, move)


def block_rival(position: Position, move: Move) -> bool:
    """Leads more cards than a rival who is nearly out has left, or follows high when they could follow."""
    fewest = position.rivals[0]
    if fewest > NEARLY_OUT or not move.size:
        return False
    if (top := position.view.public.top) is None:
        return move.size > fewest
    return _is_high(position, move) and any(top.size <= left <= NEARLY_OUT for left in position.rivals)


def lead_low(position: Position, move: Move) -> bool:
    """Leads its lowest rank, or one below most unseen cards."""
    return position.leading and (position.levels[move.rank] < LOW or move.rank == position.view.moves[0].rank)


def keep_lead(position: Position, move: Move) -> bool:
    """Leads a set that is likely to go unbeaten."""
    return position.leading and position.holds(move) >= EVEN


def lead_middle(position: Position, move: Move) -> bool:
    """Leads a whole set that is not high."""
    return position.leading and not _splits(position, move) and not _is_high(position, move)


def take_lead(position: Position, move: Move) -> bool:
    """Follows with high cards."""
    return _follows(position, move) and _is_high(position, move)


def skip_next(position: Position, move: Move) -> bool:
    """Makes a plost."""
    return position.is_plost(move)


def split_low(position: Position, move: Move) -> bool:
    """Follows a single with one card of a low set."""
    if not (_follows(position, move) and move.size == 1 and position.levels[move.rank] < LOW):
        return False
    return position.holds(Move(move.rank, position.view.counts[move.rank])) < EVEN


def split_to_follow(position: Position, move: Move) -> bool:
    """Splits a set rather than pass."""
    return _follows(position, move) and _splits(position, move)


def keep_sets(position: Position, move: Move) -> bool:
    """Passes when every cheap play would split a set."""
    plays = [play for play in position.view.moves if play.size and not _is_high(position, play)]
    return not move.size and bool(plays) and all(_splits(position, play) for play in plays)


def save_high(position: Position, move: Move) -> bool:
    """Passes when every play is high."""
    return not move.size and _is_high(position, position.view.moves[0])


# A move's reason is the first of these that is true of it. The lowest play always has one.
DESCRIPTIONS: tuple[Callable[[Position, Move], bool], ...] = (
    run_out,
    shed_low,
    block_rival,
    lead_low,
    keep_lead,
    lead_middle,
    take_lead,
    split_low,
    skip_next,
    split_to_follow,
    keep_sets,
    save_high,
)
REASONS = (*OBVIOUS_REASONS, *(description.__name__ for description in DESCRIPTIONS))


def by_habit(view: View) -> tuple[Move, str] | None:
    """Cheap plays from a long hand, which are hardly ever wrong. `normal` runs on the event loop."""
    lowest, ranks = view.moves[0], [rank for rank, count in enumerate(view.counts[:COINS]) if count]
    whole = Move(lowest.rank, view.counts[lowest.rank])
    if view.public.top is None:
        return (whole, "lead_low") if len(ranks) >= 5 else None
    is_cheap = lowest == whole and lowest.rank < min(KING, ranks[-1])
    return (whole, "shed_low") if is_cheap and len(ranks) >= 3 else None


def shortlist(position: Position) -> list[Move]:
    """The lowest plays, the highest and the pass. Weighing the rest gains nothing."""
    moves = choices(position.view)
    plays = [move for move in moves if move.size]
    if position.leading:
        plays = [move for move in plays if not _splits(position, move)] or plays
    plays = plays[:LOWEST_PLAYS] + plays[LOWEST_PLAYS:][-1:]
    return plays if position.leading else [*plays, PASS]


def explain(view: View, rng: Random) -> tuple[Move, str]:
    if found := obvious(view) or by_habit(view):
        return found
    position = Position(view)
    return next(
        (move, description.__name__)
        for move, _ in network.load("normal").costs(position, shortlist(position))
        for description in DESCRIPTIONS
        if description(position, move)
    )


def play(view: View, rng: Random) -> Move:
    return view.moves[0] if len(view.moves) == 1 else explain(view, rng)[0]
