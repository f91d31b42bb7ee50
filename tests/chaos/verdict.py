"""The promises that a chaos run must have kept."""

import re
from collections import Counter

from sqlmodel import select, text

from telebot.features.championships.fixture import Evening, Knockout
from telebot.features.invitations.format import Invitation
from telebot.games import GAMES
from telebot.store.game_log import Source
from telebot.store.models import GameRow, TableRow
from telebot.tables.public import Status
from telebot.tables.storage import load, load_game
from telebot.tables.table import Format
from tests.chaos.checks import expect, expect_same
from tests.chaos.contest_verdict import Contests
from tests.chaos.move_verdict import Moves
from tests.harness.world import TOKEN

FORMATS = {one.NAME: one for one in (Format, Knockout, Evening, Invitation)}


def games_by_table(session):
    """By (table, the game's number at that table)."""
    games, count = {}, Counter()
    for row in session.exec(select(GameRow).order_by(GameRow.id)).all():
        count[row.table_id] += 1
        games[row.table_id, count[row.table_id]] = row.kind, load_game(session, GAMES, row.id)
    return games


def _tables(session):
    return {row.id: load(session, GAMES, FORMATS, row.id) for row in session.exec(select(TableRow)).all()}


def check_moves(session, ledger):
    Moves(session, ledger, _tables(session), games_by_table(session)).check()


def check_database(session, ledger):
    games, tables = games_by_table(session), _tables(session)
    contests = Contests(session, ledger, tables, games)
    cut_short = contests.check()
    plain = [one for one in tables.values() if not one.format.IS_DIRECTED]
    closed = {one.id: (one.status, one.reason) for one in plain if one.status is not Status.OVER}
    expect(not closed, "a table closed", tables=closed)
    unended = [key for key, (_, game) in games.items() if not game.state.result and game.id not in cut_short]
    expect(not unended, "a game did not end", games=unended)
    Moves(session, ledger, tables, games).check()
    for (table, number, step), shown in ledger.cards_shown.items():
        expect((table, number) in games, "a game was shown that is not stored", game=(table, number))
        unplayed = shown - {one.text for one in games[table, number][1].log[:step]}
        expect(not unplayed, "an unplayed card was shown", decision=(table, number, step), cards=unplayed)
    wronged = {
        decision: ledger.turned_away[decision] for decision in timeouts(session) & set(ledger.turned_away)
    }
    expect(not wronged, "timed out despite a tap in time", taps=wronged)
    _check_results(session, [game.id for _, game in games.values() if cut_short.get(game.id, True)])
    sources = Counter(step.source.value for _, game in games.values() for step in game.log)
    return {"games": len(games), "steps": dict(sources), **contests.figures}


def timeouts(session):
    """As decisions: the table, the game's number and the step's."""
    return {
        (*key, step)
        for key, (_, game) in games_by_table(session).items()
        for step, made in enumerate(game.log)
        if made.source is Source.TIMEOUT
    }


def closed_tables(session):
    return set(session.exec(select(TableRow.id).filter_by(status=Status.CLOSED)).all())


def _check_results(session, recorded):
    def rows(query):
        return list(map(tuple, session.exec(text(query))))

    finishes = rows("SELECT game_id FROM finish")
    expect_same(finishes, [(game_id,) for game_id in recorded], "the wrong games are on the record")
    expect_same(rows("SELECT DISTINCT game_id FROM result"), finishes, "the wrong games have results")
    counted = "SELECT player_id, kind, scope, COUNT(*), SUM(change) FROM result WHERE scope IS NOT NULL"
    rated = "SELECT player_id, kind, scope, games, points - 1000 FROM rating WHERE scope <= 0"
    sums = rows(counted + " GROUP BY player_id, kind, scope")
    expect_same(rows(rated), sums, "a rating is not the sum of its results")


def check_log(process, is_broken):
    """A broken release may log its own mistake as an error, but no secret either."""
    secret = re.compile(rf"{TOKEN[-12:]}|Zipitri|Traceback|[♠♥♦♣🪙]|\b(10|[2-9JNQKA])[ocebshd]\b")

    def is_error(line):
        return " ERROR " in line and not (is_broken and "chaos/mistakes.py" in line)

    expect(process.lines, "a log is empty", process=process.child.pid)
    unwanted = [line for line in process.lines if secret.search(line) or is_error(line)]
    expect(not unwanted, "a log has an error or a secret", count=len(unwanted), first=unwanted[:10])
