"""Records a game's outcome, in the transaction that ends it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, tzinfo

from telebot.ranks import judging
from telebot.ranks.game import Statistics
from telebot.ranks.judging import Verdict
from telebot.ranks.outcome import Outcome
from telebot.ranks.rating import START, Skill, rate
from telebot.runtime.months import month_of
from telebot.store import ranks as store
from telebot.store.database import Connection
from telebot.store.rank_models import AGAINST_BOTS, OVERALL, CareerRow, Finish, Rating, Result, Rivalry
from telebot.store.ranks import Record

HISTORY_KEPT = 100

Verdicts = Mapping[int, Verdict]  # by player


def record_outcome(
    connection: Connection, outcome: Outcome, statistics: Statistics, zone: tzinfo = UTC
) -> None:
    everyone = [judging.judge(outcome, one, one.player) for one in outcome.entrants if one.player]
    hides = store.lock_for_game(connection, [one.player for one in everyone])
    if store.is_recorded(connection, outcome.game_id):
        return
    verdicts = {one.player: one for one in everyone if one.player in hides}  # Nothing is kept on the erased.
    banned = store.banned_among(connection, verdicts)
    # The ranks of the banned stand still, so the seat that a ban takes from them costs nothing more.
    unranked = [_result(outcome, one, (), ()) for player, one in verdicts.items() if player in banned]
    verdicts = {player: one for player, one in verdicts.items() if player not in banned}
    careers = _careers_after(connection, outcome, verdicts, statistics)
    rivalries = _rivalries_after(connection, outcome.kind, verdicts)
    bots, month = statistics.BOT_RATINGS, month_of(outcome.ended_at, zone)
    ratings, results, counts = _ratings_after(connection, outcome, verdicts, hides, bots, month)

    # With no read between them, the writes travel together.
    finish = {"game_id": outcome.game_id, "lineup": judging.lineup(outcome), "played_out": outcome.played_out}
    store.save(connection, Finish, [finish])
    store.save(connection, Result, unranked + results)
    store.save(connection, CareerRow, careers)
    store.save(connection, Rivalry, rivalries)
    store.save(connection, Rating, ratings)
    store.count(connection, counts)


def _careers_after(
    connection: Connection, outcome: Outcome, verdicts: Verdicts, statistics: Statistics
) -> list[Record]:
    found = store.records(connection, CareerRow, outcome.kind, player_id=verdicts)
    stored = {career["player_id"]: career["totals"] for career in found}
    careers = []
    for player, verdict in verdicts.items():
        totals: Counter[str] = Counter(stored.get(player))
        totals.update(["games", *(f"{'ahead' if won else 'behind'}-{outcome.level}" for won in verdict.bots)])
        statistics.count(totals, outcome, verdict)
        totals["best-streak"] = max(totals["best-streak"], totals["streak"])
        careers.append({"player_id": player, "kind": outcome.kind, "totals": totals})
    return careers


def _rivalries_after(connection: Connection, kind: str, verdicts: Verdicts) -> list[Record]:
    duels = {(one.player, rival): ahead for one in verdicts.values() for rival, ahead in one.people.items()}
    found = store.records(
        connection, Rivalry, kind, player_id=verdicts, rival_id={rival for _, rival in duels}
    )
    stored = {(one["player_id"], one["rival_id"]): (one["games"], one["ahead"]) for one in found}
    rivalries = []
    for (player, rival), won in duels.items():
        games, ahead = stored.get((player, rival), (0, 0))
        rivalries.append(
            {"player_id": player, "kind": kind, "rival_id": rival, "games": games + 1, "ahead": ahead + won}
        )
    return rivalries


def _ratings_after(
    connection: Connection,
    outcome: Outcome,
    verdicts: Verdicts,
    hides: Mapping[int, bool],
    bots: Mapping[str, int],
    month: int,
) -> tuple[list[Record], list[Record], Counter[tuple[int, str, int]]]:
    """With each player's result, and the changes to the counts of ratings."""
    kind, scopes = outcome.kind, {player: _scopes(outcome, one) for player, one in verdicts.items()}
    found = store.records(connection, Rating, kind, player_id=hides, scope=set().union(*scopes.values()))
    stored = {(one["player_id"], one["scope"]): one for one in found}
    skills = {key: Skill(one["mu"], one["sigma"]) for key, one in stored.items()}  # before the game
    ratings, results = [], []
    counts: Counter[tuple[int, str, int]] = Counter()
    for player, verdict in verdicts.items():
        changes = []
        for scope in scopes[player]:
            old = skills.get((player, scope), Skill())
            duels = [(skills.get((rival, scope), Skill()), ahead) for rival, ahead in verdict.people.items()]
            new = rate(old, duels, verdict.bots, bots, outcome.level, outcome.seats)
            if (rating := stored.get((player, scope))) is None:
                rating = Rating(
                    player_id=player, kind=kind, scope=scope, points=START, history=[START]
                ).model_dump()
            counts[scope, kind, rating["points"]] -= rating["listed"]
            capped = verdict.entrant.mostly_stand_in and new.mu > old.mu
            changes.append(_move_rating(rating, old if capped else new, outcome.ended_at, month))
            rating["listed"] = not hides[player]
            counts[scope, kind, rating["points"]] += rating["listed"]
            ratings.append(rating)
        results.append(_result(outcome, verdict, scopes[player], changes))
    return ratings, results, counts


def _scopes(outcome: Outcome, verdict: Verdict) -> tuple[int, ...]:
    """The one that the player's result quotes comes first."""
    if verdict.people:
        return (OVERALL,) if outcome.group_id is None else (OVERALL, outcome.group_id)
    return (AGAINST_BOTS,) if verdict.bots else ()


def _move_rating(rating: Record, skill: Skill, now: float, month: int) -> int:
    """Returns the change in points."""
    points = round(skill.mu)
    change: int = points - rating["points"]
    if rating["month"] != month:
        rating.update(month=month, month_gain=0, month_games=0)
    rating.update(mu=skill.mu, sigma=skill.sigma, points=points, rated_at=now)
    rating["history"] = [*rating["history"], points][-HISTORY_KEPT:]
    rating["games"] += 1
    rating["month_games"] += 1
    rating["month_gain"] += change
    return change


def _result(outcome: Outcome, verdict: Verdict, scopes: Sequence[int], changes: Sequence[int]) -> Record:
    entrant = verdict.entrant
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
        "scope": next(iter(scopes), None),
        "change": next(iter(changes), 0),
        "first_step": verdict.steps[0],
        "last_step": verdict.steps[-1],
    }
