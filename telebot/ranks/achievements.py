"""What a game's achievements are judged from, and which of them one player earned in one finished game."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from telebot.store.game_log import Source, Step

# The table cannot tell a forced or a queued pass from a tapped one, so an achievement must not either.
_OWN_SOURCES = (Source.PLAYER, Source.AUTOMATIC, Source.QUEUED)


class Turn(NamedTuple):
    """One move from the player's seat, with the public state on either side of it."""

    step: int
    move: str
    own: bool  # not the clock's, a bot's or another holder's
    before: Any
    after: Any


class Performance(NamedTuple):
    """One player's part in a game, as everyone at the table saw it."""

    seat: int
    from_the_deal: bool
    turns: Sequence[Turn]
    end: Any  # the last public state


ViewBefore = Callable[[Turn], Any]  # what the player's own seat saw


class PublicAchievement(NamedTuple):
    """It may be told to the whole table, since its test has no way to anyone's cards."""

    name: str  # part of the database's format
    icon: str
    test: Callable[[Performance], bool]


class PrivateAchievement(NamedTuple):
    """It gives away something of the player's hand, so nobody else hears of it."""

    name: str
    icon: str
    test: Callable[[Performance, ViewBefore], bool]


Achievement = PublicAchievement | PrivateAchievement


class Award(NamedTuple):
    """An achievement that a player has just earned for the first time."""

    player: int
    name: str
    is_public: bool


def earned(
    achievements: Collection[Achievement], log: Sequence[Step], states: Sequence[Any], seat: int, steps: range
) -> list[Achievement]:
    """`states` are those after each step, and `steps` those after which the seat was the player's."""
    if not achievements or states[-1].result is None:
        return []
    turns = [
        Turn(
            n,
            step.text,
            step.source in _OWN_SOURCES and n in steps[1:],
            states[n - 1].public,
            states[n].public,
        )
        for n, step in enumerate(log)
        if step.seat == seat
    ]
    game = Performance(seat, steps.start == 0, turns, states[-1].public)

    def view_before(turn: Turn) -> Any:
        return states[turn.step - 1].view(seat)

    return [
        one
        for one in achievements
        if (one.test(game) if isinstance(one, PublicAchievement) else one.test(game, view_before))
    ]
