"""Fills an empty database with made-up finished games, for measuring the ranks at scale."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from random import Random
from typing import Any, NamedTuple

from sqlmodel import Session, SQLModel, insert

from telebot.features.ranks.rows import (
    AGAINST_BOTS,
    OVERALL,
    CareerRow,
    Finish,
    Rating,
    Result,
    Rivalry,
    add_to_counts,
)
from telebot.store.models import GameRow, Group, Player, TableRow
from telebot.store.settings import GroupSettings

HEAVY_PLAYER, BIG_GROUP, MONTH = 1, 1, 202701
NOW = 1_800_000_000.0  # in that month

_GROUP_SIZE = 10
_SEATS = {"kakajale": 4, "truc": 2}
_COUNTERS = {
    "kakajale": ("president", "vice-president", "kaka", "kakajale"),
    "truc": ("won", "lost"),
}


class _Game(NamedTuple):
    id: int
    kind: str
    group: int | None
    people: Sequence[int]  # from first to last


def fill(session: Session, games: int, players: int) -> None:
    """The big group has a tenth of the players and of the games; the heavy player is in one game in 20.

    Telegram ids equal our own, negated for groups. Logs are left out: no rank reads them.
    """
    rng, groups = Random(1), players // _GROUP_SIZE
    _add(
        session,
        Player,
        [{"id": one, "telegram_id": one, "name": f"Player {one}"} for one in range(1, players + 1)],
    )
    settings = GroupSettings()
    _add(
        session,
        Group,
        [
            {"id": n, "telegram_id": -n, "title": f"Group {n}", "settings": settings}
            for n in range(1, groups + 1)
        ],
    )
    table = {"id": 1, "version": 1, "kind": "truc", "status": "closed", "host_id": 1, "group_id": BIG_GROUP}
    _add(session, TableRow, [{**table, "details": "{}"}])
    played = list(_games(games, players, groups, rng))
    game = {"table_id": 1, "rules_version": 1, "options": "{}", "started_at": NOW}
    _add(session, GameRow, [{**game, "id": one.id, "kind": one.kind} for one in played])
    _add(session, Finish, [{"game_id": one.id, "lineup": one.people} for one in played])
    _add_results(session, played)
    _add_ratings(session, played, rng)
    _add_records(session, played)


def _add(session: Session, model: type[SQLModel], rows: Sequence[Mapping[str, Any]]) -> None:
    session.exec(insert(model), params=rows)


def _games(games: int, players: int, groups: int, rng: Random) -> Iterator[_Game]:
    for number in range(1, games + 1):
        kind, draw, heavy = rng.choice(list(_SEATS)), rng.random(), number % 20 == 0
        if draw < 0.4:
            yield _Game(number, kind, None, [HEAVY_PLAYER if heavy else rng.randint(1, players)])
            continue
        group = BIG_GROUP if draw < 0.5 else rng.randint(2, 5 if heavy else groups)
        first = (group - 1) * _GROUP_SIZE + 1
        members = range(2, groups + 2) if group == BIG_GROUP else range(first, first + _GROUP_SIZE)
        people = rng.sample(members, rng.randint(2, _SEATS[kind]))
        if heavy:
            people[rng.randrange(len(people))] = HEAVY_PLAYER
        yield _Game(number, kind, group, people)


def _add_results(session: Session, played: Sequence[_Game]) -> None:
    rows = [
        {
            "game_id": game.id,
            "player_id": player,
            "kind": game.kind,
            "group_id": game.group,
            "ended_at": NOW - len(played) + game.id,
            "seat": place,
            "seats": _SEATS[game.kind],
            "place": place,
            "gave_up": False,
            "scope": OVERALL if game.group else AGAINST_BOTS,
            "change": 0,
            "first_step": 0,
            "last_step": 0,
        }
        for game in played
        for place, player in enumerate(game.people)
    ]
    _add(session, Result, rows)


def _add_ratings(session: Session, played: Sequence[_Game], rng: Random) -> None:
    """Each rating wanders towards its player's strength, which is all that the spread needs."""
    strengths: dict[int, float] = defaultdict(lambda: rng.gauss(1000, 100))
    histories: dict[tuple[int, str, int], list[int]] = defaultdict(lambda: [1000])
    for game in played:
        for player in game.people:
            for scope in (OVERALL, game.group) if game.group else (AGAINST_BOTS,):
                history = histories[player, game.kind, scope]
                history.append(round(0.9 * history[-1] + 0.1 * strengths[player] + rng.uniform(-25, 25)))
    rows = [
        {
            "player_id": player,
            "kind": kind,
            "scope": scope,
            "mu": history[-1],
            "sigma": 60,
            "points": history[-1],
            "games": len(history) - 1,
            "history": history[-100:],
            "rated_at": NOW,
            "listed": True,
            "month": MONTH - 100 * (player % 2),
            "month_gain": history[-1] - history[-2],
            "month_games": 1,
        }
        for (player, kind, scope), history in histories.items()
    ]
    _add(session, Rating, rows)
    add_to_counts(session, Counter((scope, kind, one[-1]) for (_, kind, scope), one in histories.items()))


def _add_records(session: Session, played: Sequence[_Game]) -> None:
    careers: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    ahead: Counter[tuple[int, str, int]] = Counter()
    for game in played:
        for player, counter in zip(game.people, _COUNTERS[game.kind], strict=False):
            totals = careers[player, game.kind]
            totals.update(("games", counter, "ahead-normal"))
            totals["last-seats"] = _SEATS[game.kind]
        for (place, player), (other_place, other) in permutations(enumerate(game.people), 2):
            ahead[player, game.kind, other] += place < other_place
    rivalries = [
        {"player_id": one, "kind": kind, "rival_id": rival, "games": n + ahead[rival, kind, one], "ahead": n}
        for (one, kind, rival), n in ahead.items()
    ]
    _add(session, Rivalry, rivalries)
    rows = [{"player_id": p, "kind": k, "totals": t, "unjudged_before": 0} for (p, k), t in careers.items()]
    _add(session, CareerRow, rows)
