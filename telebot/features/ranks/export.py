"""A player's ranks, as their export has them."""

from collections.abc import Iterable

from sqlmodel import Session, select

from telebot.features.base import Json
from telebot.features.ranks.rows import AGAINST_BOTS, OVERALL, Rating
from telebot.features.ranks.standings import Standing, careers_of
from telebot.runtime.dates import iso_time

SCOPES = {OVERALL: "overall", AGAINST_BOTS: "against_bots"}


def careers(session: Session, player: int, kinds: Iterable[str]) -> Json:
    found = careers_of(session, player, kinds, None)
    rows = {(one.kind, one.scope): one for one in session.exec(select(Rating).filter_by(player_id=player))}
    return {
        career.kind: {
            "ratings": [_rating(rows[career.kind, scope], one) for scope, one in career.standings.items()],
            "totals": career.totals,
            "achievements": {name: iso_time(at) for name, at in career.achievements.items()},
            "rivals": [one._asdict() for one in career.rivals],
        }
        for career in found
    }


def _rating(row: Rating, standing: Standing) -> Json:
    year, month = divmod(row.month, 100)
    return {
        "scope": SCOPES.get(row.scope, "group"),
        "group": standing.group_title,
        "rating": standing.points,
        "games": standing.games,
        "place": standing.place,
        "out_of": standing.out_of,
        "history": standing.history,
        "mu": row.mu,
        "sigma": row.sigma,
        "rated_at": iso_time(row.rated_at),
        "listed": row.listed,
        "last_month": {"month": f"{year}-{month:02}", "gain": row.month_gain, "games": row.month_games}
        if row.month
        else None,
        "last_day": {"began_at": iso_time(row.day_began_at), "began_with": row.day_began_with}
        if row.day_began_at
        else None,
        "withheld": row.withheld,
        "limited_by": row.limited_by,
    }
