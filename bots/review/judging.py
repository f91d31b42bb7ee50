"""Reviews a game by playing each decision's moves out on the same guesses at the hidden cards.

It looks briefly at every decision, and spends the rest of its effort where the verdict is still open.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any, NamedTuple


class Decision(NamedTuple):
    step: int  # its number in the game
    view: Any
    move: str


class Why(NamedTuple):
    """A reason's code, and the facts of the position that bear it out. A fact that is text is a move."""

    code: str = ""  # empty if no simple reason holds
    facts: Mapping[str, int | str] = {}


class Finding(NamedTuple):
    """The `good` move beats the `poor` one by `gain`, in the judge's unit. One of them was played."""

    decision: Decision
    good: str
    poor: str
    gain: float
    why: Why


class Review(NamedTuple):
    choices: int  # the decisions in which there was more than one move
    unfaulted: int  # those of them with no clear mistake
    mistakes: tuple[Finding, ...]  # the costliest first
    well_done: Finding | None


# One guess at the hidden cards: what a move comes to there. More is better.
World = Callable[[str], float]


class Gap(NamedTuple):
    """By how much one move beats another."""

    mean: float
    error: float  # standard
    least: float  # the mean under the model of the rivals that favours it least


class Trial:
    def __init__(self, models: Sequence[Iterator[World]], moves: Iterable[str], swing: float) -> None:
        self._models, self._swing = models, swing
        self._results: dict[str, list[float]] = {move: [] for move in moves}
        self.rounds = 0

    @property
    def moves(self) -> list[str]:
        return list(self._results)

    def keep(self, moves: Iterable[str]) -> None:
        self._results = {move: self._results[move] for move in moves}

    def play(self, rounds: int) -> None:
        """A round is one guess from each model."""
        self.rounds += rounds
        for model in [*self._models] * rounds:
            world = next(model)
            for move, results in self._results.items():
                results.append(world(move))

    def gap(self, good: str, poor: str) -> Gap:
        gaps = [one - other for one, other in zip(self._results[good], self._results[poor], strict=True)]
        mean, models = fmean(gaps), len(self._models)
        # One swing is added, since a few guesses that all agree do not prove that none could differ.
        error = sqrt(sum((gap - mean) ** 2 for gap in gaps) + self._swing**2) / len(gaps)
        return Gap(mean, error, min(fmean(gaps[model::models]) for model in range(models)))


MOST_MISTAKES = 3
FIRST_ROUNDS, FEWEST_FIRST_ROUNDS, ENOUGH_ROUNDS, MOST_ROUNDS = 24, 4, 96, 400
CLEAR = 3  # standard errors. A game has dozens of moves to compare, and one would pass 2 by luck.
HOPE = 2  # a move is dropped once it falls short by this many
NEARLY = 0.75  # a plainer move is suggested if it has this share of the best one's gain
MOST_SOUND = 8  # decisions above reproach that are looked at, for one to praise
SHARE_FOR_PRAISE = 0.15  # of the effort


class Options(NamedTuple):
    """The moves to compare with the one played, the plainest first."""

    better: Sequence[str]  # those fit to suggest. None, if the move played is above reproach.
    worse: Sequence[str]  # those that it would be a merit to have avoided
    interest: float = 1  # how much such a merit would be worth telling


class Judge(NamedTuple):
    """What a review needs of a game. Each function takes a view first."""

    least: float  # the smallest loss worth telling
    least_merit: float  # and the smallest gain
    agreed: float  # how much of either every model must show
    swing: float  # a large difference between two moves on one guess
    effort: int  # for a whole game. Work, not time, so that a seed gives the same review anywhere.
    work: Callable[[Any], int]  # of playing one move out under every model
    has_choice: Callable[[Any], bool]
    options: Callable[[Any, str, Random], Options]
    # Endless guesses under each model of the rivals. None of them may tell much against a finding.
    models: Callable[[Any, Random], Sequence[Iterator[World]]]
    why: Callable[[Any, str, str], Why]  # the good move, then the poor one
    leeway: float = 0  # of a gap beyond `least`, the share by which one model may fall short of `agreed`


class _Case:
    def __init__(self, judge: Judge, decision: Decision, rng: Random) -> None:
        _, view, move = self.decision = decision
        self.judge, self.options = judge, judge.options(view, move, rng)
        moves = dict.fromkeys([move, *self.options.better, *self.options.worse])
        self.trial = Trial(judge.models(view, rng), moves, judge.swing)

    @property
    def work(self) -> int:
        """Of one round. Making the guesses counts as a move."""
        return self.judge.work(self.decision.view) * (len(self.trial.moves) + 1)

    def play(self, rounds: int) -> int:
        self.trial.play(rounds)
        return rounds * self.work

    def losses(self) -> dict[str, Gap]:
        rivals = (move for move in self.options.better if move in self.trial.moves)
        return {move: self.trial.gap(move, self.decision.move) for move in rivals}

    def gains(self) -> dict[str, Gap]:
        rivals = (move for move in self.options.worse if move in self.trial.moves)
        return {move: self.trial.gap(self.decision.move, move) for move in rivals}

    def keep(self, moves: Sequence[str]) -> None:
        self.trial.keep([self.decision.move, *moves])

    def is_clear(self, gap: Gap, least: float = 0) -> bool:
        judge = self.judge
        agreed = judge.agreed - judge.leeway * max(0, gap.mean - judge.least)
        return gap.mean >= max(least or judge.least, CLEAR * gap.error) and gap.least >= agreed

    def finding(self, good: str, poor: str, gap: Gap) -> Finding:
        return Finding(self.decision, good, poor, gap.mean, self.judge.why(self.decision.view, good, poor))


def review(judge: Judge, decisions: Sequence[Decision], rng: Random) -> Review:
    choices = [one for one in decisions if judge.has_choice(one.view)]
    cases = _worth_a_look([_Case(judge, one, rng) for one in choices])
    affordable = judge.effort // 2 // max(1, sum(case.work for case in cases))
    spent = sum(case.play(min(FIRST_ROUNDS, max(FEWEST_FIRST_ROUNDS, affordable))) for case in cases)
    well_done, spent_on_praise = _well_done(cases, int(judge.effort * SHARE_FOR_PRAISE))
    suspects = [case for case in cases if not (well_done and case.decision is well_done.decision)]
    _pursue(suspects, judge.effort - spent - spent_on_praise)
    mistakes = sorted(filter(None, map(_mistake, suspects)), key=lambda one: -one.gain)
    return Review(len(choices), len(choices) - len(mistakes), tuple(mistakes[:MOST_MISTAKES]), well_done)


def _worth_a_look(cases: Sequence[_Case]) -> list[_Case]:
    sound = [case for case in cases if case.options.worse and not case.options.better]
    sound.sort(key=lambda case: -case.options.interest)
    return [case for case in cases if case.options.better] + sound[:MOST_SOUND]


def _hope(gap: Gap) -> float:
    return gap.mean + HOPE * gap.error


def _largest(gaps: dict[str, Gap], measure: Callable[[Gap], float]) -> float:
    return max(map(measure, gaps.values()), default=0)


def _pursue(cases: Sequence[_Case], effort: int) -> None:
    """The decision whose loss is most in doubt gets more guesses, until none is or the effort is spent."""
    doubts = {case: _doubt(case) for case in cases}
    while effort > 0 and any(doubts.values()):
        case = max(doubts, key=doubts.__getitem__)
        effort -= case.play(FIRST_ROUNDS)
        doubts[case] = _doubt(case)


def _doubt(case: _Case) -> float:
    """How much more guesses are worth. On the way, it drops the moves that are out of the running."""
    losses = case.losses()
    best = max(losses, key=lambda move: losses[move].mean, default="")
    running = {
        move: gap
        for move, gap in losses.items()
        if _hope(gap) >= case.judge.least and _hope(case.trial.gap(move, best)) >= -(1 - NEARLY) * gap.mean
    }
    case.keep(list(running))
    rounds = case.trial.rounds
    if rounds >= MOST_ROUNDS or (rounds >= ENOUGH_ROUNDS and any(map(case.is_clear, running.values()))):
        return 0
    return _largest(running, lambda gap: _hope(gap) * gap.error) / sqrt(case.work)


def _mistake(case: _Case) -> Finding | None:
    clear = {move: gap for move, gap in case.losses().items() if case.is_clear(gap)}
    enough = NEARLY * _largest(clear, lambda gap: gap.mean)
    found = [case.finding(move, case.decision.move, gap) for move, gap in clear.items() if gap.mean >= enough]
    return max(found, key=lambda one: bool(one.why.code), default=None)  # the first that can be explained


def _well_done(cases: Sequence[_Case], effort: int) -> tuple[Finding | None, int]:
    """A move that nothing beats, and that clearly beats another. Best if it beats even the next best."""

    def merit(case: _Case) -> float:
        gains = sorted(gap.mean for gap in case.gains().values()) or [0]
        return (
            case.options.interest * (2 * max(0, gains[0]) + gains[-1]) * (gains[-1] >= case.judge.least_merit)
        )

    spent = 0
    for case in sorted((case for case in cases if merit(case) > 0), key=merit, reverse=True):
        while spent < effort and case.trial.rounds < ENOUGH_ROUNDS and merit(case) > 0:
            spent += case.play(FIRST_ROUNDS)
            if case.trial.rounds >= ENOUGH_ROUNDS // 2 and (praise := _praise(case)):
                return praise, spent
    return next(filter(None, map(_praise, sorted(cases, key=merit, reverse=True))), None), spent


def _praise(case: _Case) -> Finding | None:
    if _largest(case.losses(), lambda gap: gap.mean + gap.error) >= case.judge.least:
        return None
    clear = {move: gap for move, gap in case.gains().items() if case.is_clear(gap, case.judge.least_merit)}
    found = [case.finding(case.decision.move, move, gap) for move, gap in clear.items()]
    return min(found, key=lambda one: (not one.why.code, one.gain), default=None)  # the most tempting
