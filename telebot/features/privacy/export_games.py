"""A game as one seat knew it, for as long as that seat was the player's."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice

from sqlmodel import Session

from engine import View
from telebot.features.base import Json
from telebot.features.ranks.export import SCOPES
from telebot.features.ranks.rows import Result
from telebot.features.ranks.standings import recent_results
from telebot.games.card_game import CardGames
from telebot.runtime.dates import iso_time
from telebot.store.game_log import replay
from telebot.store.stored_games import StoredGame, stored_games
from telebot.tables.public import Venue

_DAMAGE = (ValueError, TypeError, LookupError, AttributeError)


def recorded_games(session: Session, games: CardGames, player: int, most: int, skipped: int) -> list[Json]:
    results = recent_results(session, player, most, skipped)
    stored = stored_games(session, [one.game_id for one in results])
    return [_recorded(games, stored[one.game_id], one) for one in results if one.game_id in stored]


def _recorded(games: CardGames, game: StoredGame, result: Result) -> Json:
    return {
        **seen_from(games, game, result.seat, range(result.first_step, result.last_step + 1)),
        "ended_at": iso_time(result.ended_at),
        "seats": result.seats,
        "place": None if result.place is None else result.place + 1,
        "gave_up": result.gave_up,
        "rated": None if result.scope is None else SCOPES[result.scope],
        "change": result.change,
    }


def seen_from(games: CardGames, game: StoredGame, seat: int, steps: range) -> Json:
    """`steps` are those of the log after which the seat's cards were the player's."""
    deals: list[Json] = []
    for number, step in list(enumerate(game.log))[steps.start : steps.stop]:
        if step.seat is None or number == steps.start:
            # A latecomer never saw the cards that were played before they sat down.
            dealt = _own_part(step.text, seat) if step.seat is None else None
            deals.append({"dealt": dealt, "moves": [], "made_by": []})
        elif step.seat == seat:
            deals[-1]["moves"].append(step.text)
            deals[-1]["made_by"].append(step.source)
    if deals and (view := view_after(games, game, seat, steps.start)):
        deals[0]["first_hand"] = cards(view.hand)
        # Only a game with a tax has one in its views, and only the seat's first holder is told of it.
        if steps.start == 0 and (tax := getattr(view, "tax", None)):
            deals[0]["tax"] = {"seat": tax.partner, "paid": cards(tax.paid), "received": cards(tax.received)}
    return {
        "id": game.row.id,
        "game": game.row.kind,
        "table": game.table.id,
        "solo": game.table.venue == Venue.SOLO,
        "group": game.group_title,
        "started_at": iso_time(game.row.started_at),
        "rules_version": game.row.rules_version,
        "options": _options(game),
        "seat": seat,
        "deals": deals,
    }


def view_after(games: CardGames, game: StoredGame, seat: int, step: int) -> View | None:
    """None if the game is damaged, which must not cost the player the rest of their data."""
    with suppress(*_DAMAGE):
        start = games[game.row.kind].rules.ENGINES[game.row.rules_version]
        for state in islice(replay(start(**json.loads(game.row.options)), game.log), step, None):
            return state.view(seat)
    return None


def cards(hand: Iterable[object]) -> str:
    return " ".join(map(str, hand))


def _own_part(deal: str, seat: int) -> str | None:
    hands: Sequence[str] = deal.split("|")
    return hands[seat] if seat < len(hands) > 1 else None


def _options(game: StoredGame) -> object:
    with suppress(ValueError):
        return json.loads(game.row.options)
    return None
