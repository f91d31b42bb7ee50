"""The promises that a chaos run must have kept."""

import re
from collections import Counter

from sqlmodel import select, text

from telebot.games import GAMES
from telebot.runtime.translations import words_in
from telebot.store.game_log import Source
from telebot.store.models import GameRow, TableRow
from telebot.tables.public import Status
from telebot.tables.storage import load, load_game
from tests.chaos.contest_verdict import Contests
from tests.harness.world import TOKEN


def games_by_table(session):
    """By (table, the game's number at that table)."""
    games, count = {}, Counter()
    for row in session.exec(select(GameRow).order_by(GameRow.id)).all():
        count[row.table_id] += 1
        games[row.table_id, count[row.table_id]] = row.kind, load_game(session, GAMES, row.id)
    return games


def check_database(session, ledger):
    games = games_by_table(session)
    tables = {row.id: load(session, GAMES, row.id, 0) for row in session.exec(select(TableRow)).all()}
    contests = Contests(session, ledger, tables, games)
    cut_short = contests.check()
    assert all(one.status is Status.OVER for one in tables.values() if not one.fixture), "a table closed"
    assert all(game.state.result or game.id in cut_short for _, game in games.values()), "a game did not end"
    _check_moves(games, ledger)
    for (table, number, step), shown in ledger.cards_shown.items():
        assert shown <= {one.text for one in games[table, number][1].log[:step]}, "an unplayed card was shown"
    for table, number, step in ledger.turned_away:
        assert games[table, number][1].log[step].source is not Source.TIMEOUT, (
            "timed out despite a tap in time"
        )
    _check_results(session, [game.id for _, game in games.values() if cut_short.get(game.id, True)])
    sources = Counter(step.source.value for _, game in games.values() for step in game.log)
    return {"games": len(games), "steps": dict(sources), **contests.figures}


def _check_moves(games, ledger):
    claimed = Counter()
    for (table, number, step), label in ledger.acknowledged:
        kind, game = games[table, number]
        if label == "Fold":  # It counts for as long as its hand lasts.
            step = next(n for n, one in enumerate(game.log) if n >= step and one[1:] == ("fold", "player"))
        made = game.log[step]
        assert (made.source, GAMES[kind].screens.move_label(made.text, words_in("en"))) == (
            Source.PLAYER,
            label,
        )
        claimed[table, number, step] += 1
    assert max(claimed.values()) == 1, "two taps were told that they made the same move"
    for (table, number), (_, game) in games.items():
        for step, made in enumerate(game.log):
            if made.source is Source.PLAYER and made.text != "fold":
                assert (table, number, step) in ledger.tapped, "a move was made that nobody tapped for"


def _check_results(session, recorded):
    def rows(query):
        return sorted(map(tuple, session.exec(text(query))))

    assert rows("SELECT game_id FROM finish") == sorted((game_id,) for game_id in recorded)
    assert rows("SELECT DISTINCT game_id FROM result") == rows("SELECT game_id FROM finish")
    counted = "SELECT player_id, kind, scope, COUNT(*), SUM(change) FROM result WHERE scope IS NOT NULL"
    rated = "SELECT player_id, kind, scope, games, points - 1000 FROM rating WHERE scope <= 0"
    assert rows(counted + " GROUP BY player_id, kind, scope") == rows(rated)


def check_logs(lines):
    secret = re.compile(rf"{TOKEN[-12:]}|Zipitri|Traceback| ERROR |[♠♥♦♣🪙]|\b(10|[2-9JNQKA])[ocebshd]\b")
    assert lines
    assert not [line for line in lines if secret.search(line)]
