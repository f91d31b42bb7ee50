"""Records a game's outcome, in the transaction that ends it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, tzinfo
from functools import partial

from telebot.ranks import judging, limits
from telebot.ranks.achievements import Achievement, Award, PublicAchievement, earned
from telebot.ranks.game import Statistics
from telebot.ranks.judging import Verdict
from telebot.ranks.limits import Form
from telebot.ranks.outcome import Outcome
from telebot.ranks.rating import PROVISIONAL_GAMES, START, Skill, rate
from telebot.runtime.dates import month_of
from telebot.store import ranks as store
from telebot.store.database import Connection
from telebot.store.rank_models import AGAINST_BOTS, OVERALL, CareerRow, Finish, Rating, Result, Rivalry
from telebot.store.ranks import Record

HISTORY_KEPT = 100

Verdicts = Mapping[int, Verdict]  # by player


def record_outcome(
    connection: Connection,
    outcome: Outcome,
    statistics: Statistics,
    zone: tzinfo = UTC,
    achievements: Sequence[Achievement] = (),
) -> list[Award]:
    """Returns the achievements that are news."""
    everyone = judging.verdicts(outcome)
    hides = store.lock_for_game(connection, [one.player for one in everyone])
    if store.is_recorded(connection, outcome.game_id):
        return []
    verdicts = {one.player: one for one in everyone if one.player in hides}  # Nothing is kept on the erased.
    banned = store.banned_among(connection, verdicts)
    # The ranks of the banned stand still, so the seat that a ban takes from them costs nothing more.
    unranked = [_result(outcome, one, (), ()) for player, one in verdicts.items() if player in banned]
    verdicts = {player: one for player, one in verdicts.items() if player not in banned}
    careers = _careers_after(connection, outcome, verdicts, statistics)
    awards = [
        new for one in careers for new in _award(one, outcome, verdicts[one["player_id"]], achievements)
    ]
    rivalries = _rivalries_after(connection, outcome.kind, verdicts)
    first_wins = {
        (one["player_id"], one["rival_id"])
        for one in rivalries
        if one["ahead"] == 1 and verdicts[one["player_id"]].people[one["rival_id"]]
    }
    rate_here = partial(rate, bot_ratings=statistics.BOT_RATINGS, level=outcome.level, seats=outcome.seats)
    month = month_of(outcome.ended_at, zone)
    ratings, results, counts = _ratings_after(
        connection, outcome, verdicts, hides, first_wins, rate_here, month
    )

    # With no read between them, the writes travel together.
    finish = {"game_id": outcome.game_id, "lineup": judging.lineup(outcome), "played_out": outcome.played_out}
    store.save(connection, Finish, [finish])
    store.save(connection, Result, unranked + results)
    store.save(connection, CareerRow, careers)
    store.save(connection, Rivalry, rivalries)
    store.save(connection, Rating, ratings)
    store.count(connection, counts)
    return awards


def _careers_after(
    connection: Connection, outcome: Outcome, verdicts: Verdicts, statistics: Statistics
) -> list[Record]:
    found = store.records(connection, CareerRow, outcome.kind, player_id=verdicts)
    stored = {career["player_id"]: career for career in found}
    careers = []
    for player, verdict in verdicts.items():
        career = stored.get(player, {"totals": {}, "achievements": {}, "unjudged_before": 0})
        totals: Counter[str] = Counter(career["totals"])
        totals.update(["games", *(f"{'ahead' if won else 'behind'}-{outcome.level}" for won in verdict.bots)])
        if verdict.entrant.mostly_stand_in and verdict.entrant.place < outcome.seats - 1:
            totals["streak"] = 0  # A stand-in earns them no title or win, and saves no run of those.
        else:
            statistics.count(totals, outcome, verdict)
        totals["best-streak"] = max(totals["best-streak"], totals["streak"])
        careers.append({**career, "player_id": player, "kind": outcome.kind, "totals": totals})
    return careers


def _award(career: Record, outcome: Outcome, verdict: Verdict, every: Sequence[Achievement]) -> list[Award]:
    """Adds to the career what this game earned. While past games wait to be judged, none is surely new."""
    career["unjudged_before"] = min(career["unjudged_before"], outcome.ended_at)
    if outcome.hinted or verdict.entrant.gave_up or not verdict.placed:
        return []
    kept = career["achievements"] or {}
    left = [one for one in every if one.name not in kept]
    new = earned(left, outcome.log, outcome.states, verdict.entrant.seat, verdict.steps)
    career["achievements"] = kept | {one.name: outcome.ended_at for one in new}
    if career["unjudged_before"]:
        return []
    return [Award(verdict.player, one.name, isinstance(one, PublicAchievement)) for one in new]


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
    first_wins: Collection[tuple[int, int]],
    rate_here: limits.Rate,
    month: int,
) -> tuple[list[Record], list[Record], Counter[tuple[int, str, int]]]:
    """With each player's result, and the changes to the counts of ratings."""
    kind, scopes = outcome.kind, {player: _scopes(outcome, one) for player, one in verdicts.items()}
    people = {*verdicts, *(rival for one in verdicts.values() for rival in one.rivals)}
    found = store.ratings(connection, kind, people, set().union(*scopes.values()), PROVISIONAL_GAMES)
    stored = {(one["player_id"], one["scope"]): one for one in found}
    forms = {key: _form(one) for key, one in stored.items()}  # before the game
    ratings, results = [], []
    counts: Counter[tuple[int, str, int]] = Counter()
    for player, verdict in verdicts.items():
        changes = []
        for scope in scopes[player]:
            old = forms.get((player, scope), Form())
            rivals = {rival: forms.get((rival, scope), Form()) for rival in verdict.rivals}
            beaten = old.beaten + sum(one.settled and (player, n) in first_wins for n, one in rivals.items())
            new = limits.after_game(old._replace(beaten=beaten), rivals, verdict, rate_here, outcome.ended_at)
            if (rating := stored.get((player, scope))) is None:
                rating = Rating(
                    player_id=player, kind=kind, scope=scope, points=START, history=[START]
                ).model_dump()
            counts[scope, kind, rating["points"]] -= rating["listed"]
            changes.append(_move_rating(rating, new, outcome.ended_at, month))
            rating["listed"] = not hides[player]
            counts[scope, kind, rating["points"]] += rating["listed"]
            ratings.append(rating)
        results.append(_result(outcome, verdict, scopes[player], changes))
    return ratings, results, counts


def _scopes(outcome: Outcome, verdict: Verdict) -> tuple[int, ...]:
    """The one that the player's result quotes comes first."""
    if not outcome.rated:
        return ()
    if verdict.rivals:
        return (OVERALL,) if outcome.group_id is None else (OVERALL, outcome.group_id)
    return (AGAINST_BOTS,) if verdict.rated else ()


def _form(rating: Record) -> Form:
    skill = Skill(rating["mu"], rating["sigma"])
    return Form(
        skill,
        rating["games"],
        rating["beaten"],
        rating["day_began_at"],
        rating["day_began_with"],
        rating["withheld"],
    )


def _move_rating(rating: Record, form: Form, now: float, month: int) -> int:
    """Returns the change in points."""
    points = round(form.skill.mu)
    change: int = points - rating["points"]
    if rating["month"] != month:
        rating.update(month=month, month_gain=0, month_games=0)
    rating.update(mu=form.skill.mu, sigma=form.skill.sigma, points=points, games=form.games, rated_at=now)
    rating.update(day_began_at=form.day_began_at, day_began_with=form.day_began_with, withheld=form.withheld)
    rating["limited_by"] = form.limit and form.limit.value
    rating["history"] = [*rating["history"], points][-HISTORY_KEPT:]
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
        "place": entrant.place if verdict.placed else None,
        "gave_up": entrant.gave_up,
        "scope": next(iter(scopes), None),
        "change": next(iter(changes), 0),
        "first_step": verdict.steps[0],
        "last_step": verdict.steps[-1],
    }
