"""Everything kept on a player, as JSON. It has nobody else's cards or Telegram id."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from telebot.ranks.profile import Career, careers_of
from telebot.store import privacy as store
from telebot.store.database import Database, Session
from telebot.store.models import Player
from telebot.store.rank_models import AGAINST_BOTS, OVERALL, Result
from telebot.store.standings import recent_results

_GAMES_AT_A_TIME = 100
_SCOPES = {OVERALL: "overall", AGAINST_BOTS: "against_bots"}


async def export(database: Database, player: Player, kinds: Iterable[str]) -> bytes:
    games: list[dict[str, Any]] = []
    while more := await database.run(_games, player.id, len(games)):
        games += more
        await asyncio.sleep(0)  # SQLite runs on the event loop, and a long career must not hold it.
    careers = await database.run(careers_of, player.id, kinds, None)
    document = {
        "player": {"id": player.id, "telegram_id": player.telegram_id, "name": player.name},
        "settings": {"hidden": player.hidden, **player.settings.model_dump()},
        "careers": {career.kind: _career(career) for career in careers},
        "games": games,
    }
    text = await asyncio.to_thread(json.dumps, document, ensure_ascii=False, indent=1)
    return text.encode(errors="backslashreplace")


def _career(career: Career) -> dict[str, Any]:
    ratings = [
        {
            "scope": _SCOPES.get(scope, "group"),
            "group": standing.group_title,
            "rating": standing.points,
            "games": standing.games,
            "place": standing.place,
            "out_of": standing.out_of,
            "history": standing.history,
        }
        for scope, standing in career.standings.items()
    ]
    return {"ratings": ratings, "totals": career.totals, "rivals": [one._asdict() for one in career.rivals]}


def _games(session: Session, player: int, skipped: int) -> list[dict[str, Any]]:
    results = {one.game_id: one for one in recent_results(session, player, _GAMES_AT_A_TIME, skipped)}
    deals: dict[int, list[dict[str, Any]]] = defaultdict(list)
    for step in store.own_steps(session, player, list(results)):
        game = step.game_id
        if step.seat is None:
            deals[game].append({"dealt": step.text.split("|")[results[game].seat], "moves": []})
        else:
            deals[game][-1]["moves"].append(step.text)
    return [_game(result, deals[game]) for game, result in results.items()]


def _game(result: Result, deals: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "id": result.game_id,
        "game": result.kind,
        "ended_at": datetime.fromtimestamp(result.ended_at, UTC).isoformat(timespec="seconds"),
        "solo": result.group_id is None,
        "seat": result.seat,
        "seats": result.seats,
        "place": None if result.place is None else result.place + 1,
        "gave_up": result.gave_up,
        "rated": None if result.scope is None else _SCOPES[result.scope],
        "change": result.change,
        "deals": deals,
    }
