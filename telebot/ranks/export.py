"""A player's ranks, as their export has them."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from telebot.ranks.profile import Standing, careers_of
from telebot.store import export as store
from telebot.store.database import Session
from telebot.store.rank_models import AGAINST_BOTS, OVERALL, Rating

Json = dict[str, Any]

SCOPES = {OVERALL: "overall", AGAINST_BOTS: "against_bots"}


def moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def careers(session: Session, player: int, kinds: Iterable[str]) -> Json:
    found = careers_of(session, player, kinds, None)
    rows = {(one.kind, one.scope): one for one in store.ratings(session, player)}
    return {
        career.kind: {
            "ratings": [_rating(rows[career.kind, scope], one) for scope, one in career.standings.items()],
            "totals": career.totals,
            "achievements": {name: moment(at) for name, at in career.achievements.items()},
            "all_games_judged": not career.has_unjudged_games,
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
        "rated_at": moment(row.rated_at),
        "listed": row.listed,
        "last_month": {"month": f"{year}-{month:02}", "gain": row.month_gain, "games": row.month_games},
        "last_day": {"began_at": moment(row.day_began_at), "began_with": row.day_began_with}
        if row.day_began_at
        else None,
        "withheld": row.withheld,
        "limited_by": row.limited_by,
    }
