"""`kakajale stats`: how much the bot is played. docs/public-bot.md defines each figure."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, tzinfo
from itertools import groupby
from typing import Any, NamedTuple

from sqlmodel import Session, case, col, select
from sqlmodel.sql.expression import Select

from telebot.config import Settings
from telebot.features.ranks.rows import Finish, Result
from telebot.store import host_access
from telebot.store.models import GameRow, Player, TableRow
from telebot.tables.public import IN_GAME
from telebot.tables.storage import read_details

_ROW = "{:<12}{:>9}{:>8}{:>14}{:>8}{:>9}{:>14}{:>6}"
_HEADINGS = ("players", "new", "came back", "groups", "games", "finished", "open")


# One statement, so that a game which ends meanwhile is seen either before or after.
_GAMES = (
    Select[int, float, int | None, bool | None, str, str | None, int | None](
        *map(col, (GameRow.id, GameRow.started_at, TableRow.group_id, Finish.played_out, TableRow.status)),
        case((col(Finish.game_id).is_(None), TableRow.details)),
        col(Result.player_id),
    )
    .select_from(GameRow)
    .join(TableRow, col(TableRow.id) == GameRow.table_id)
    .outerjoin(Finish, col(Finish.game_id) == GameRow.id)
    .outerjoin(Result, col(Result.game_id) == GameRow.id)
    .order_by(col(GameRow.id))
    .execution_options(yield_per=2000)
)


class _Game(NamedTuple):
    started_at: float
    group_id: int | None
    played_out: bool
    table_status: str
    details: str | None  # its table's, if it has no results: they alone say who played it
    players: set[int]  # from its results


@dataclass
class _Day:
    """Of the games that started on it."""

    players: set[int] = field(default_factory=set)
    groups: set[int] = field(default_factory=set)
    games: int = 0
    finished: int = 0
    open: int = 0
    new: int = 0
    came_back: int = 0


def show_stats(settings: Settings, days: int, as_json: bool) -> None:
    now = datetime.now(settings.zone)
    today = now.date()
    history = host_access.read(settings.database_url, lambda session: _history(session, settings.zone))
    shown = [today - timedelta(back) for back in reversed(range(days))]
    report: dict[str, Any] = {
        "timezone": settings.timezone,
        "days": [{"day": one.isoformat(), **_figures(history, [one], today)} for one in shown],
        "period": _figures(history, shown, today),
        "all_time": _figures(history, history, today),
    }
    if as_json:
        print(json.dumps(report, indent=2))
        return
    print(_ROW.format(f"day ({now.tzname()})", *_HEADINGS))
    print(*(_line(one["day"], one) for one in report["days"]), "", sep="\n")
    print(_line(f"{days} day{'s' * (days > 1)}", report["period"]))
    print(_line("all time", report["all_time"]))


def _history(session: Session, zone: tzinfo) -> dict[date, _Day]:
    days: dict[date, _Day] = defaultdict(_Day)
    erased = _erased_players(session)
    for game in _games(session):
        last_round = None if game.details is None else read_details(game.details).round
        if last_round and not last_round.is_recorded:
            continue
        day = days[datetime.fromtimestamp(game.started_at, zone).date()]
        day.games += 1
        day.finished += game.played_out
        day.players |= game.players
        day.groups |= {game.group_id} if game.group_id else set()
        if last_round:
            day.open += game.table_status in IN_GAME
            day.players |= {one.player for one in last_round.stints if one.seat is not None} - erased
    _count_newcomers([days[one] for one in sorted(days)])
    return dict(days)


def _count_newcomers(days: list[_Day]) -> None:
    first: dict[int, _Day] = {}
    returned = set()
    for day in days:
        for player in day.players:
            if first.setdefault(player, day) is not day:
                returned.add(player)
    for player, day in first.items():
        day.new += 1
        day.came_back += player in returned


def _figures(history: Mapping[date, _Day], span: Iterable[date], today: date) -> dict[str, Any]:
    days = {one: history[one] for one in span if one in history}
    new, came_back, games, finished, still_open = (
        sum(getattr(day, name) for day in days.values())
        for name in ("new", "came_back", "games", "finished", "open")
    )
    could_come_back = new - (days[today].new if today in days else 0)
    return {
        "players": len(set().union(*(day.players for day in days.values()))),
        "new_players": new,
        "came_back": came_back,
        "came_back_share": _share(came_back, could_come_back),
        "groups": len(set().union(*(day.groups for day in days.values()))),
        "games": games,
        "finished": finished,
        "finished_share": _share(finished, games),
        "open": still_open,
    }


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


def _line(label: str, figures: Mapping[str, Any]) -> str:
    def with_share(name: str) -> str:
        share = figures[f"{name}_share"]
        return f"{figures[name]} {'-' if share is None else f'{share:.0%}':>4}"

    people = figures["players"], figures["new_players"], with_share("came_back")
    return _ROW.format(
        label, *people, figures["groups"], figures["games"], with_share("finished"), figures["open"]
    )


def _games(session: Session) -> Iterator[_Game]:
    for _, same in groupby(session.exec(_GAMES), lambda row: row[0]):
        rows = list(same)
        _, started_at, group_id, played_out, status, details, _ = rows[0]
        players = {player for *_, player in rows if player}
        yield _Game(started_at, group_id, bool(played_out), status, details, players)


def _erased_players(session: Session) -> set[int]:
    return set(session.exec(select(Player.id).where(col(Player.telegram_id).is_(None))))
