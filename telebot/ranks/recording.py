"""Records a game's outcome, in the transaction that ends it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection

from telebot.ranks import judging
from telebot.ranks.judging import Verdict
from telebot.ranks.outcome import Outcome
from telebot.ranks.rating import START, Skill, rate
from telebot.ranks.statistics import totals_after
from telebot.store import ranks as store
from telebot.store.game_log import replay
from telebot.store.rank_models import AGAINST_BOTS, OVERALL

HISTORY_KEPT = 100

_Ratings = Mapping[tuple[int, int], Mapping[Any, Any]]  # rows, by player and scope
_UNRATED = {**Skill()._asdict(), "points": START, "games": 0, "history": [START], "month": 0}


def month_of(moment: float) -> int:
    date = datetime.fromtimestamp(moment, UTC)
    return date.year * 100 + date.month


def record_outcome(connection: Connection, outcome: Outcome) -> None:
    if not store.claim_game(connection, outcome.game_id, judging.lineup(outcome)):
        return
    everyone, kind = judging.verdicts(outcome), outcome.kind
    states = list(replay(kind, outcome.options, outcome.log))
    hides = store.lock_players(connection, [one.player for one in everyone])
    verdicts = [one for one in everyone if one.player in hides]  # Nothing more is kept on the erased.
    if not verdicts:
        return
    careers = store.careers(connection, hides, kind)
    old = store.ratings(connection, hides, kind, {s for one in verdicts for s in _scopes(outcome, one)})
    new = {
        (one.player, scope): _rating_row(outcome, one, scope, old, listed=not hides[one.player])
        for one in verdicts
        for scope in _scopes(outcome, one)
    }
    totals = {one.player: totals_after(careers.get(one.player, {}), outcome, one, states) for one in verdicts}
    store.add_results(connection, [_result_row(outcome, one, new) for one in verdicts])
    store.save_careers(
        connection, [{"player_id": one, "kind": kind, "totals": totals[one]} for one in totals]
    )
    store.add_to_rivalries(connection, _rivalry_rows(kind, verdicts))
    store.save_ratings(connection, list(new.values()))
    store.move_crowd(connection, _crowd_moves(kind, old, new))


def _scopes(outcome: Outcome, verdict: Verdict) -> tuple[int, ...]:
    if verdict.people and outcome.group_id is not None:
        return OVERALL, outcome.group_id
    return (AGAINST_BOTS,) if verdict.bots else ()


def _rating_row(
    outcome: Outcome, verdict: Verdict, scope: int, old: _Ratings, listed: bool
) -> dict[str, Any]:
    def skill_of(player: int) -> Skill:
        row = old.get((player, scope), _UNRATED)
        return Skill(row["mu"], row["sigma"])

    before, row = skill_of(verdict.player), old.get((verdict.player, scope), _UNRATED)
    duels = [(skill_of(other), ahead) for other, ahead in verdict.people.items()]
    skill = rate(before, duels, verdict.bots, outcome.kind, outcome.level, outcome.seats)
    if verdict.entrant.mostly_stand_in and skill.mu > before.mu:
        skill = before
    points, month = round(skill.mu), month_of(outcome.ended_at)
    gain, games = (row["month_gain"], row["month_games"]) if row["month"] == month else (0, 0)
    return {
        "player_id": verdict.player,
        "kind": outcome.kind,
        "scope": scope,
        **skill._asdict(),
        "points": points,
        "games": row["games"] + 1,
        "history": [*row["history"], points][-HISTORY_KEPT:],
        "rated_at": outcome.ended_at,
        "listed": listed,
        "month": month,
        "month_gain": gain + points - row["points"],
        "month_games": games + 1,
    }


def _result_row(outcome: Outcome, verdict: Verdict, new: _Ratings) -> dict[str, Any]:
    entrant, scope = verdict.entrant, next(iter(_scopes(outcome, verdict)), None)
    was, now = (0, 0) if scope is None else new[verdict.player, scope]["history"][-2:]
    return {
        "game_id": outcome.game_id,
        "player_id": verdict.player,
        "kind": outcome.kind,
        "group_id": outcome.group_id,
        "ended_at": outcome.ended_at,
        "seat": entrant.seat,
        "seats": outcome.seats,
        "place": entrant.place if outcome.played_out or entrant.gave_up else None,
        "gave_up": entrant.gave_up,
        "scope": scope,
        "change": now - was,
        "first_step": verdict.steps[0],
        "last_step": verdict.steps[-1],
    }


def _rivalry_rows(kind: str, verdicts: Sequence[Verdict]) -> list[dict[str, Any]]:
    return [
        {"player_id": one.player, "kind": kind, "rival_id": rival, "games": 1, "ahead": int(ahead)}
        for one in verdicts
        for rival, ahead in one.people.items()
    ]


def _crowd_moves(kind: str, old: _Ratings, new: _Ratings) -> store.CrowdMoves:
    moves: Counter[tuple[int, str, int]] = Counter()
    for key, row in new.items():
        moves[row["scope"], kind, row["points"]] += row["listed"]
        if key in old:
            moves[row["scope"], kind, old[key]["points"]] -= old[key]["listed"]
    return moves
