"""How long an automatic pass waits: as long as that player's own do, so that its timing tells nothing."""

from random import Random

from telebot.store.settings import PlayerSettings

QUEUED_SECONDS = (1, 3, 1)  # for a pass tapped ahead of the turn: the least, the most and the likeliest
UNKNOWN_SECONDS = (2, 8)  # for a player who has yet to choose a pass
_PASSES_KEPT = 16
_MOST_HURRY = 3
_JITTER = 0.05


def draw_seconds(habits: PlayerSettings, could_queue: bool, rng: Random) -> float | None:
    """From the showing of the turn, or None for a pass that is to seem queued."""
    own = [one for one in habits.pass_seconds if could_queue or one is not None]
    # Someone who taps Pass before the wait is up makes their forced passes the quick ones. So they are
    # given the longest of several waits, and their own tap sets the time.
    draws = range(1 + 2 * habits.pass_hurry)
    if not own:
        return max(rng.uniform(*UNKNOWN_SECONDS) for _ in draws)
    seconds = max((rng.choice(own) for _ in draws), key=lambda one: -1 if one is None else one)
    if seconds is None:
        return None
    # An exact repeat would stand out, and so would more variety than the player has.
    gaps = sorted(abs(one - seconds) for one in own if one is not None)[1:]
    return seconds + rng.uniform(-1, 1) * min([*gaps[:1], _JITTER * seconds])


def after_chosen(habits: PlayerSettings, seconds: float | None) -> dict[str, object]:
    """The settings to change after a pass by someone who had a play."""
    return {"pass_seconds": (*habits.pass_seconds, seconds and round(seconds, 2))[-_PASSES_KEPT:]}


def after_forced(habits: PlayerSettings, was_tapped: bool) -> dict[str, object]:
    return {"pass_hurry": min(_MOST_HURRY, max(0, habits.pass_hurry + (1 if was_tapped else -1)))}
