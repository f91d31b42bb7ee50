"""Records a game's outcome, in the transaction that ends it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from sqlmodel import Session

from telebot.features.bans.rows import banned_among
from telebot.features.ranks import judging, rows
from telebot.features.ranks.rating import PROVISIONAL_GAMES, START, Form, Rate, Skill, after_game, rate
from telebot.features.ranks.rows import AGAINST_BOTS, OVERALL, CareerRow, Finish, Rating, Result, Rivalry
from telebot.games.records import Statistics, Verdict
from telebot.store.models import Player
from telebot.store.players import lock_players
from telebot.tables.outcome import Outcome
from telebot.tables.public import Award

HISTORY_KEPT = 100

Verdicts = Mapping[int, Verdict]  # by player


# Adds to a career what its player earned in a game, and returns what is news.
Awarder = Callable[[CareerRow, Outcome, Verdict], list[Award]]


def record_outcome(
    session: Session, outcome: Outcome, statistics: Statistics, awarders: Sequence[Awarder] = ()
) -> list[Award]:
    everyone = judging.verdicts(outcome)
    players = {one.id: one for one in lock_players(session, [one.player for one in everyone])}
    if session.get(Finish, outcome.game_id):
        return []
    verdicts = {one.player: one for one in everyone if one.player in players}  # The erased get nothing.
    banned = banned_among(session, verdicts)
    # The ranks of the banned stand still, so the seat that a ban takes from them costs nothing more.
    session.add_all(_result(outcome, one, (), ()) for player, one in verdicts.items() if player in banned)
    session.add(
        Finish(game_id=outcome.game_id, lineup=judging.lineup(outcome), played_out=outcome.played_out)
    )
    verdicts = {player: one for player, one in verdicts.items() if player not in banned}
    with session.no_autoflush:  # Each rating is judged by the rows as they were before the game.
        careers = _update_careers(session, outcome, verdicts, statistics)
        # Beating someone raises a rating's ceiling, which no unrated game may do.
        first_wins = _update_rivalries(session, outcome.kind, verdicts) if outcome.rated else set()
        rate_here = partial(
            rate, bot_ratings=statistics.BOT_RATINGS, level=outcome.level, seats=outcome.seats
        )
        counts = _update_ratings(session, outcome, verdicts, players, first_wins, rate_here)
    awards = [
        new for one in careers for award in awarders for new in award(one, outcome, verdicts[one.player_id])
    ]
    rows.add_to_counts(session, counts)
    return awards


def _update_careers(
    session: Session, outcome: Outcome, verdicts: Verdicts, statistics: Statistics
) -> list[CareerRow]:
    careers = {one.player_id: one for one in rows.careers_in(session, outcome.kind, verdicts)}
    for player, verdict in verdicts.items():
        if player not in careers:
            careers[player] = CareerRow(player_id=player, kind=outcome.kind, totals={}, achievements={})
            session.add(careers[player])
        totals: Counter[str] = Counter(careers[player].totals)
        totals.update(["games", *(f"{'ahead' if won else 'behind'}-{outcome.level}" for won in verdict.bots)])
        if verdict.entrant.mostly_stand_in and verdict.entrant.place < outcome.seats - 1:
            if not outcome.is_one_off:
                totals["streak"] = 0  # A stand-in earns them no title or win, and saves no run of those.
        else:
            statistics.count(totals, outcome, verdict)
        totals["best-streak"] = max(totals["best-streak"], totals["streak"])
        careers[player].totals = dict(totals)
    return [careers[player] for player in verdicts]


def _update_rivalries(session: Session, kind: str, verdicts: Verdicts) -> set[tuple[int, int]]:
    """Returns each player and rival where the one has just beaten the other for the first time."""
    duels = {(one.player, rival): ahead for one in verdicts.values() for rival, ahead in one.people.items()}
    found = rows.rivalries_in(session, kind, verdicts, {rival for _, rival in duels})
    stored, first_wins = {(one.player_id, one.rival_id): one for one in found}, set()
    for (player, rival), won in duels.items():
        rivalry = stored.get((player, rival)) or Rivalry(player_id=player, kind=kind, rival_id=rival)
        if won and not rivalry.ahead:
            first_wins.add((player, rival))
        rivalry.games, rivalry.ahead = rivalry.games + 1, rivalry.ahead + won
        session.add(rivalry)
    return first_wins


def _update_ratings(
    session: Session,
    outcome: Outcome,
    verdicts: Verdicts,
    players: Mapping[int, Player],
    first_wins: Collection[tuple[int, int]],
    rate_here: Rate,
) -> Counter[tuple[int, str, int]]:
    """Adds each player's result too. Returns the changes to the counts of ratings."""
    kind, scopes = outcome.kind, {player: _scopes(outcome, one) for player, one in verdicts.items()}
    people = {*verdicts, *(rival for one in verdicts.values() for rival in one.rivals)}
    found = rows.ratings_in(session, kind, people, set().union(*scopes.values()), PROVISIONAL_GAMES)
    stored = {(one.player_id, one.scope): one for one, _ in found}
    forms = {(one.player_id, one.scope): _form(one, beaten) for one, beaten in found}  # before the game
    counts: Counter[tuple[int, str, int]] = Counter()
    for player, verdict in verdicts.items():
        changes = []
        for scope in scopes[player]:
            old = forms.get((player, scope), Form())
            rivals = {rival: forms.get((rival, scope), Form()) for rival in verdict.rivals}
            beaten = old.beaten + sum(one.settled and (player, n) in first_wins for n, one in rivals.items())
            new = after_game(old._replace(beaten=beaten), rivals, verdict, rate_here, outcome.ended_at)
            if (rating := stored.get((player, scope))) is None:
                rating = Rating(player_id=player, kind=kind, scope=scope, points=START, history=[START])
                session.add(rating)
            counts[scope, kind, rating.points] -= rating.listed
            changes.append(_move_rating(rating, new, outcome.ended_at))
            rating.listed = not (players[player].hidden or scope in players[player].settings.gone_from)
            counts[scope, kind, rating.points] += rating.listed
        session.add(_result(outcome, verdict, scopes[player], changes))
    return counts


def _scopes(outcome: Outcome, verdict: Verdict) -> tuple[int, ...]:
    """The one that the player's result quotes comes first."""
    if not outcome.rated:
        return ()
    if verdict.rivals:
        return (OVERALL,) if outcome.group_id is None else (OVERALL, outcome.group_id)
    return (AGAINST_BOTS,) if verdict.rated else ()


def _form(rating: Rating, beaten: int) -> Form:
    skill = Skill(rating.mu, rating.sigma)
    return Form(skill, rating.games, beaten, rating.day_began_at, rating.day_began_with, rating.withheld)


def _move_rating(rating: Rating, form: Form, now: float) -> int:
    """Returns the change in points."""
    points = round(form.skill.mu)
    change = points - rating.points
    rating.mu, rating.sigma = form.skill
    rating.points, rating.games, rating.rated_at = points, form.games, now
    rating.day_began_at, rating.day_began_with = form.day_began_at, form.day_began_with
    rating.withheld, rating.limited_by = form.withheld, form.limit.value if form.limit else None
    rating.history = [*rating.history, points][-HISTORY_KEPT:]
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
        place=entrant.place if verdict.placed else None,
        gave_up=entrant.gave_up,
        scope=next(iter(scopes), None),
        change=next(iter(changes), 0),
        first_step=verdict.steps[0],
        last_step=verdict.steps[-1],
    )
