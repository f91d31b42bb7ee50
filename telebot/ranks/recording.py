"""Records a game's outcome, in the transaction that ends it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from telebot.ranks import judging
from telebot.ranks.game import Statistics
from telebot.ranks.judging import Verdict
from telebot.ranks.outcome import Outcome
from telebot.ranks.rating import START, Skill, rate
from telebot.store import ranks as store
from telebot.store.database import Session
from telebot.store.rank_models import AGAINST_BOTS, OVERALL, CareerRow, Finish, Rating, Result, Rivalry

HISTORY_KEPT = 100

Verdicts = Mapping[int, Verdict]  # by player


def month_of(moment: float) -> int:
    date = datetime.fromtimestamp(moment, UTC)
    return date.year * 100 + date.month


def record_outcome(session: Session, outcome: Outcome, statistics: Statistics) -> None:
    session.autoflush = False  # No query here reads what an earlier step wrote, so one flush will do.
    everyone = [judging.judge(outcome, one, one.player) for one in outcome.entrants if one.player]
    hides = {one.id: one.hidden for one in store.lock_players(session, [one.player for one in everyone])}
    if session.get(Finish, outcome.game_id):
        return
    session.add(
        Finish(game_id=outcome.game_id, lineup=judging.lineup(outcome), played_out=outcome.played_out)
    )
    verdicts = {one.player: one for one in everyone if one.player in hides}  # Nothing is kept on the erased.
    banned = store.banned_among(session, verdicts)
    # The ranks of the banned stand still, so the seat that a ban takes from them costs nothing more.
    session.add_all(_result(outcome, one, (), ()) for player, one in verdicts.items() if player in banned)
    verdicts = {player: one for player, one in verdicts.items() if player not in banned}
    _add_to_careers(session, outcome, verdicts, statistics)
    _add_to_rivalries(session, outcome.kind, verdicts)
    _rate_players(session, outcome, verdicts, hides, statistics.BOT_RATINGS)


def _add_to_careers(session: Session, outcome: Outcome, verdicts: Verdicts, statistics: Statistics) -> None:
    found = store.records(session, CareerRow, outcome.kind, player_id=verdicts)
    stored = {career.player_id: career for career in found}
    for player, verdict in verdicts.items():
        career = stored.get(player) or CareerRow(player_id=player, kind=outcome.kind, totals={})
        totals = Counter(career.totals)
        totals.update(["games", *(f"{'ahead' if won else 'behind'}-{outcome.level}" for won in verdict.bots)])
        statistics.count(totals, outcome, verdict)
        totals["best-streak"] = max(totals["best-streak"], totals["streak"])
        career.totals = dict(totals)
        session.add(career)


def _add_to_rivalries(session: Session, kind: str, verdicts: Verdicts) -> None:
    duels = {(one.player, rival): ahead for one in verdicts.values() for rival, ahead in one.people.items()}
    found = store.records(session, Rivalry, kind, player_id=verdicts, rival_id={rival for _, rival in duels})
    stored = {(one.player_id, one.rival_id): one for one in found}
    for (player, rival), ahead in duels.items():
        rivalry = stored.get((player, rival)) or Rivalry(player_id=player, kind=kind, rival_id=rival)
        rivalry.games, rivalry.ahead = rivalry.games + 1, rivalry.ahead + ahead
        session.add(rivalry)


def _rate_players(
    session: Session, outcome: Outcome, verdicts: Verdicts, hides: Mapping[int, bool], bots: Mapping[str, int]
) -> None:
    kind, scopes = outcome.kind, {player: _scopes(outcome, one) for player, one in verdicts.items()}
    found = store.records(session, Rating, kind, player_id=hides, scope=set().union(*scopes.values()))
    stored = {(one.player_id, one.scope): one for one in found}
    skills = {key: Skill(one.mu, one.sigma) for key, one in stored.items()}  # as they were before the game
    counts: Counter[tuple[int, str, int]] = Counter()
    for player, verdict in verdicts.items():
        changes = []
        for scope in scopes[player]:
            old = skills.get((player, scope), Skill())
            duels = [(skills.get((rival, scope), Skill()), ahead) for rival, ahead in verdict.people.items()]
            new = rate(old, duels, verdict.bots, bots, outcome.level, outcome.seats)
            if (rating := stored.get((player, scope))) is None:
                rating = Rating(player_id=player, kind=kind, scope=scope, points=START, history=[START])
            counts[scope, kind, rating.points] -= rating.listed
            capped = verdict.entrant.mostly_stand_in and new.mu > old.mu
            changes.append(_move_rating(rating, old if capped else new, outcome.ended_at))
            rating.listed = not hides[player]
            counts[scope, kind, rating.points] += rating.listed
            session.add(rating)
        session.add(_result(outcome, verdict, scopes[player], changes))
    store.add_to_counts(session, counts)


def _scopes(outcome: Outcome, verdict: Verdict) -> tuple[int, ...]:
    """The one that the player's result quotes comes first."""
    if verdict.people and outcome.group_id is not None:
        return OVERALL, outcome.group_id
    return (AGAINST_BOTS,) if verdict.bots else ()


def _move_rating(rating: Rating, skill: Skill, now: float) -> int:
    """Returns the change in points."""
    change = round(skill.mu) - rating.points
    if rating.month != month_of(now):
        rating.month, rating.month_gain, rating.month_games = month_of(now), 0, 0
    rating.mu, rating.sigma, rating.points, rating.rated_at = skill.mu, skill.sigma, round(skill.mu), now
    rating.history = [*rating.history, rating.points][-HISTORY_KEPT:]
    rating.games, rating.month_games = rating.games + 1, rating.month_games + 1
    rating.month_gain += change
    return change


def _result(outcome: Outcome, verdict: Verdict, scopes: Sequence[int], changes: Sequence[int]) -> Result:
    entrant = verdict.entrant
    return Result(
        game_id=outcome.game_id,
        player_id=verdict.player,
        kind=outcome.kind,
        group_id=outcome.group_id,
        ended_at=outcome.ended_at,
        seat=entrant.seat,
        seats=outcome.seats,
        place=entrant.place if outcome.played_out or entrant.gave_up else None,
        gave_up=entrant.gave_up,
        scope=next(iter(scopes), None),
        change=next(iter(changes), 0),
        first_step=verdict.steps[0],
        last_step=verdict.steps[-1],
    )
