"""Why one move of Le Truc beats another: the first reason whose facts hold in the position."""

from collections.abc import Callable

from bots.review.judging import Why
from bots.truc.hard import winning_chance
from bots.truc.odds import chance
from engine.truc.moves import MOVES, Call, Card, Move
from engine.truc.options import GOAL
from engine.truc.public import Public, after_move
from engine.truc.state import View

PLAY_ON = "play-on"  # instead of folding out of turn
VERY_STRONG = 0.9
LEAST_SWING = 0.01  # of the game. A hand that changes less than this has no odds worth quoting.
FAR_SHORT = 10  # points of chance. Any nearer, the cards alone do not explain a clear loss.
REQUESTS = (Call.RAISE, Call.REMAINDER)


def prospects(public: Public, seat: int) -> float:
    """The seat's chance of the game, between hands."""
    score, rule = public.score, public.options.remainder_refusal
    return winning_chance(score[seat], score[1 - seat], public.dealer == seat, rule)


def _prospects_after(view: View, points: int) -> float:
    """If this hand scores these points for the seat or, if negative, for its rival."""
    public, score = view.public, list(view.public.score)
    score[view.seat if points > 0 else 1 - view.seat] += abs(points)
    return prospects(public._replace(score=(score[0], score[1]), dealer=1 - public.dealer), view.seat)


def is_last_chance(view: View) -> bool:
    return view.public.score[1 - view.seat] + view.public.stake >= GOAL


def is_bluff(view: View) -> bool:
    return chance(view) < 0.5 and not is_last_chance(view)


def _percent(share: float) -> int:
    """Only what is certain reads as 0 or 100."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))


def _cards(view: View) -> dict[str, int | str]:
    return {"chance": _percent(chance(view))}


def _gives_up(view: View, move: Move | None) -> bool:
    return move is Call.FOLD or (move is Call.REFUSE and view.public.request in REQUESTS)


def _needed(view: View) -> int | None:
    """The chance of the hand at which accepting is as good as refusing, if the points matter at all."""
    public = view.public
    asked = GOAL if public.request is Call.REMAINDER else public.next_stake or GOAL
    won, lost, refused = (_prospects_after(view, points) for points in (asked, -asked, -public.stake))
    if won - lost < LEAST_SWING:  # Where a remainder cannot be refused, the score hardly counts.
        return None
    return _percent(max(0.01, (refused - lost) / (won - lost)))


def chance_after(view: View, card: Card) -> float:
    public = after_move(view.public, view.seat, card)
    if (last := public.events[-1]).kind == "hand":
        return 0.5 if last.seat is None else float(last.seat == view.seat)
    return chance(view._replace(public=public, hand=tuple(one for one in view.hand if one != card)))


def gives_up_game(view: View, good: Move | None, poor: Move) -> Why | None:
    is_lost = _gives_up(view, poor) and after_move(view.public, view.seat, poor).result is not None
    return Why("gives_up_game", _cards(view)) if is_lost else None


def answers(view: View, good: Move | None, poor: Move) -> Why | None:
    if view.public.request not in REQUESTS or good is None or (needed := _needed(view)) is None:
        return None
    cards = _percent(chance(view))
    facts = {"chance": cards, "needed": needed}
    if good is Call.ACCEPT:
        return Why("worth_accepting", facts) if cards > needed else None
    return Why("too_weak" if cards < needed - FAR_SHORT else "rival_is_strong", facts)


def folds(view: View, good: Move | None, poor: Move) -> Why | None:
    return Why("folds", {**_cards(view), "stake": view.public.stake}) if poor is Call.FOLD else None


def redeals(view: View, good: Move | None, poor: Move) -> Why | None:
    changing = Call.ACCEPT if view.public.request is Call.REDEAL else Call.REDEAL
    if good is changing and chance(view) < 0.5:
        return Why("poor_cards", _cards(view))
    return Why("good_cards", _cards(view)) if poor is changing and chance(view) > 0.5 else None


def last_chance(view: View, good: Move | None, poor: Move) -> Why | None:
    return Why("last_chance") if good in REQUESTS and is_last_chance(view) else None


def risks_too_much(view: View, good: Move | None, poor: Move) -> Why | None:
    public = view.public
    if poor not in REQUESTS:
        return None
    if public.score[view.seat] + public.stake >= GOAL:
        return Why("stake_is_enough")
    if poor is Call.REMAINDER and chance(view) >= VERY_STRONG:
        return Why("scares_off", _cards(view)) if public.options.remainder_refusal == "stake" else None
    if poor is Call.REMAINDER:
        return Why("risks_game", _cards(view))
    return Why("risks_points", {**_cards(view), "stake": public.next_stake or 0}) if is_bluff(view) else None


def asks(view: View, good: Move | None, poor: Move) -> Why | None:
    if good not in REQUESTS or poor in REQUESTS:
        return None
    return Why("bluff" if is_bluff(view) else "strong_cards", {**_cards(view), "stake": view.public.stake})


def card_play(view: View, good: Move | None, poor: Move) -> Why | None:
    if not (isinstance(good, Card) and isinstance(poor, Card)):
        return None
    public, with_good, with_poor = view.public, chance_after(view, good), chance_after(view, poor)
    if with_good <= with_poor:
        return None
    facts = {"chance": _percent(with_good), "less": _percent(with_poor)}
    if (led := public.led) is None:
        is_decisive = any(trick.winner != view.seat for trick in public.tricks) and good.rank > poor.rank
        return Why("must_take" if is_decisive else "better_lead", facts)
    if good.rank > led.rank:
        return Why("wins_cheaply" if poor.rank > good.rank else "takes_trick", facts)
    if good.rank == led.rank:
        return Why("spoils", facts)
    return Why("loses_cheaply" if poor.rank < led.rank else "saves_card", facts)


REASONS: tuple[Callable[[View, Move | None, Move], Why | None], ...] = (
    gives_up_game,
    answers,
    folds,
    redeals,
    last_chance,
    risks_too_much,
    asks,
    card_play,
)


def why(view: View, good: str, poor: str) -> Why:
    return next(filter(None, (reason(view, MOVES.get(good), MOVES[poor]) for reason in REASONS)), Why())
