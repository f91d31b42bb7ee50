"""A game's log: the dealt cards and the moves, from which every state can be replayed."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

import engine


class Source(StrEnum):
    DEAL = "deal"
    PLAYER = "player"
    AUTOMATIC = "automatic"  # a forced pass
    QUEUED = "queued"  # a pass asked for ahead of the turn
    TIMEOUT = "timeout"
    BOT = "bot"


class Step(NamedTuple):
    seat: int | None
    text: str
    source: Source

    def __repr__(self) -> str:  # A deal's text is everyone's hand.
        return f"<{self.source} step>"


def deal_step(state: engine.State, rng: Random) -> Step:
    return Step(None, "|".join(" ".join(map(str, hand)) for hand in state.shuffle(rng)), Source.DEAL)


def after(state: engine.State, step: Step) -> engine.State:
    if step.source is Source.DEAL:
        return state.deal([hand.split() for hand in step.text.split("|")])
    return state.play(step.text, step.seat)


def replay(state: engine.State, log: Iterable[Step]) -> Iterator[engine.State]:
    """The state after each step, from one that is waiting for its cards."""
    return islice(accumulate(log, after, initial=state), 1, None)
