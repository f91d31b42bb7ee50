"""What `hard` remembers of a position. Its table and the self-play that makes it share these keys."""

from bisect import bisect_left

from engine.truc.moves import RANKS, Call
from engine.truc.options import GOAL
from engine.truc.public import Public

# Points still needed. Any other number is rounded up, which keeps the stakes that end the game the same.
NEEDS = (1, 2, 4, 6, 8, 10, 12)
SCORES = tuple((non_dealer, dealer) for non_dealer in NEEDS for dealer in NEEDS)

_STRENGTH = dict(zip(RANKS, ("low", "low", "low", "low", "middle", "middle", "top", "top"), strict=True))


def score_index(public: Public) -> int:
    non_dealer, dealer = (
        bisect_left(NEEDS, GOAL - public.score[seat]) for seat in (1 - public.dealer, public.dealer)
    )
    return non_dealer * len(NEEDS) + dealer


def situation(public: Public) -> str:
    """The public side of a decision, but for the score. Positions that differ little share a key."""
    return f"{_card_play(public)}; {_betting(public)}"


def under_table_rules(public: Public) -> Public:
    """The tables are made for the default ladder and free raising, and borrowed for the other options."""
    return public._replace(options=public.options._replace(ladder="2-4-6", alternate_raises=False))


def offered_calls(public: Public) -> list[Call]:
    """The calls that a table weighs, in its order. Folding never beats playing on or refusing."""
    return [call for call in under_table_rules(public).calls() if call is not Call.FOLD]


def _card_play(public: Public) -> str:
    words = [_role(public, trick.winner) for trick in public.tricks]
    if not public.tricks:
        words.append("opening" if public.may_redeal else "kept" if _redeal_was_refused(public) else "first")
    elif len(public.tricks) == 1 or public.led is None:
        words.append(f"after a {_STRENGTH[RANKS[public.tricks[-1].led.rank]]} lead")
    if public.led is not None:
        words.append(f"{RANKS[public.led.rank]} led")
    return ", ".join(words)


def _betting(public: Public) -> str:
    if public.remainder:
        return "for the game"
    phase = public.request or ("card" if public.must_play_card else "free")
    return f"{public.stake} by {_role(public, public.last_requester)}, {phase}"


def _role(public: Public, seat: int | None) -> str:
    return "nobody" if seat is None else "dealer" if seat == public.dealer else "non-dealer"


def _redeal_was_refused(public: Public) -> bool:
    for event in reversed(public.events):
        if event.kind == "deal":
            break
        if event.move is Call.REDEAL:
            return True
    return False
