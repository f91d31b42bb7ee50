"""Chooses a deal in which skill changes the result, by having bots play it from the player's seat."""

from random import Random
from typing import Any, NamedTuple

from bots import Policy
from engine import State
from telebot.features.daily.format import RIVALS_LEVEL, SEAT, Daily
from telebot.store.game_log import after, deal_step
from telebot.tables.game import GameRules, every_rule

_SLIPS = 0.15  # of the careful player's moves, so that one lucky line does not pass for skill


class Effort(NamedTuple):
    candidates: int  # at most
    tries: int  # at each, by a careless player and by a careful one
    gap: float  # wanted between the two, in places


THOROUGH = Effort(150, 12, 1.5)
HURRIED = Effort(20, 8, 1)  # for when someone is waiting; not measurably better than a random deal


class Rehearsal(NamedTuple):
    """The deal as its table would play it, up to the player's next turn or the end."""

    rules: GameRules
    daily: Daily
    state: State
    step: int

    def after(self, move: object) -> "Rehearsal":
        return self._replace(state=self.state.play(move), step=self.step + 1).rivals_played()

    def rivals_played(self) -> "Rehearsal":
        state, step, rival = self.state, self.step, self.rules.BOTS[RIVALS_LEVEL]
        while (turn := state.turn) not in (None, SEAT) and self.rules.in_play(state.public, SEAT):
            state, step = state.play(rival(state.view(turn or 0), self.daily.luck(step))), step + 1
        return self._replace(state=state, step=step)

    @property
    def place(self) -> int | None:
        """The player's, from 0, once it is settled."""
        if self.state.result is not None:
            return self.state.result.index(SEAT)
        public = self.state.public
        return None if self.rules.in_play(public, SEAT) else self.rules.places_so_far(public)[SEAT]


def rehearse(rules: GameRules, daily: Daily) -> Rehearsal:
    rng = daily.shuffler()
    options = rules.options(every_rule(rules, {}), rules.USUAL_SEATS, None, rng)
    undealt = rules.ENGINES[max(rules.ENGINES)](**options)
    return Rehearsal(rules, daily, after(undealt, deal_step(undealt, rng)), 1).rivals_played()


def place_of(policy: Policy, game: Rehearsal, rng: Random) -> int:
    while (place := game.place) is None:
        game = game.after(policy(game.state.view(SEAT), rng))
    return place


def candidates(day: int, count: int, rng: Random) -> list[Daily]:
    return [Daily(day, f"{rng.getrandbits(128):032x}") for _ in range(count)]


def choose(rules: GameRules, day: int, effort: Effort, rng: Random) -> Daily:
    """The first that is good enough, or else the best. Always the best would always be an easy win."""
    gaps: dict[Daily, float] = {}
    for daily in candidates(day, effort.candidates, rng):
        gaps[daily] = _gap(rehearse(rules, daily), effort)
        if gaps[daily] >= effort.gap:
            break
    return max(gaps, key=gaps.__getitem__)


def _gap(game: Rehearsal, effort: Effort) -> float:
    """Only the quick levels play. A deal that falls behind is dropped, and its other tries count as nil."""
    careless, steady, rng = game.rules.BOTS["easy"], game.rules.BOTS["normal"], game.daily.luck(0)

    def careful(view: Any, rng: Random) -> object:
        return (careless if rng.random() < _SLIPS else steady)(view, rng)

    total = 0
    for tried in range(effort.tries):
        if total < effort.gap * (tried - 1):
            break
        total += place_of(careless, game, rng) - place_of(careful, game, rng)
    return total / effort.tries
