"""Exporting and erasing."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from sqlalchemy.exc import IntegrityError
from sqlmodel import text

from telebot import app
from telebot.errors import Unavailable
from telebot.features.privacy import erasure
from telebot.features.ranks import rows as rank_rows
from telebot.features.ranks.rows import Result
from telebot.store import health, scrubbing
from telebot.store.game_log import Source
from telebot.store.models import GameRow, Player
from telebot.store.settings import PlayerSettings
from tests.harness.ledger import erase_rows, in_order
from tests.harness.privacy import erase, traces

NAME = "Zurinetxo"


async def test_the_export_has_ones_own_cards_and_nobody_elses(world):
    table = await world.game("truc", world.ane, world.ben)
    await table.skip_until(lambda now: now.state.public.hand_number == 3)
    log, seat = (await table.get()).log, await table.seat_of(world.ane)
    await world.insist(world.ane, "/stop")
    await world.tap(world.ane, await world.whisper(world.ane, "/privacy"), "Send me")
    text = world.last(world.ane.private).document.decode()
    data = json.loads(text)
    deals = [step.text.split("|") for step in log if step.source is Source.DEAL]
    (game,) = data["games"]
    assert data["player"]["telegram_id"] == world.ane.id and game["gave_up"]
    assert [deal["dealt"] for deal in game["deals"]] == [hands[seat] for hands in deals]
    moves = [move for deal in game["deals"] for move in deal["moves"]]
    assert moves == [step.text for step in log if step.seat == seat]
    assert str(world.ben.id) not in text and not any(hands[1 - seat] in text for hands in deals)


async def test_erasing_in_mid_game_leaves_no_trace_and_others_whole(world, ledger):
    user, ben = world.ane, world.ben
    user.name = NAME
    await world.game("truc", user, ben)
    await world.insist(ben, "/leave")
    await world.insist(user, "/stop")
    table = await world.game("kakajale", user, ben)
    await world.solo("truc", user)
    erased, before = await world.player_id(user), ledger.career(await world.player_id(ben))
    assert traces(ledger, user.id, NAME)

    page, confirm = await erase(world, user)
    assert "erased" in page.text and NAME not in await table.text()
    assert "no data" in (await world.tap(user, page, confirm)).text
    assert not traces(ledger, user.id, NAME)
    assert len(ledger.rows(GameRow)) == 2
    assert ledger.career(await world.player_id(ben)).standings[0].history == before.standings[0].history

    await world.restart()
    await table.play_out()
    assert erased not in [row["player_id"] for row in ledger.rows(Result)]
    assert "Player" not in (await world.say(ben, "/ranking")).text
    mine = await world.whisper(ben, "/my_rank")
    assert "👤 Player · you won 0, lost 1" in mine.text  # at Le Truc
    assert "🤖 Bots, normal level · you won 0, lost 3" in mine.text  # A bot took the erased seat past Ben.
    await world.tap(ben, mine, "Recent games")
    await world.tap(ben, mine, "Kakajale")
    assert "Player · 10 cards" in mine.text
    assert not traces(ledger, user.id, NAME)

    await world.solo("truc", user)
    await world.tap(user, page, confirm)
    assert await world.player_id(user) != erased
    assert "No results yet" in (await world.whisper(user, "/my_rank")).text


async def test_a_backup_in_the_way_only_delays_the_scrubbing(world, ledger):
    if not ledger.database.is_sqlite:
        pytest.skip("about SQLite's files")
    world.ane.name = NAME
    await world.whisper(world.ane, "/start")
    with closing(sqlite3.connect(ledger.database.url.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM player").fetchall()
        page, _ = await erase(world, world.ane)
    assert traces(ledger, world.ane.id, NAME) and page.text == "Erasing your data…"
    await world.wait(2)
    assert not traces(ledger, world.ane.id, NAME) and "is erased" in page.text


@pytest.mark.sqlite_only
async def test_a_restart_does_not_forget_the_scrubbing(world, ledger, monkeypatch):
    world.ane.name = NAME
    await world.whisper(world.ane, "/start")
    with closing(sqlite3.connect(ledger.database.url.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM player").fetchall()
        await erase(world, world.ane)
        await world.stop_bot()
    assert traces(ledger, world.ane.id, NAME)

    def is_damaged(database):
        """This check reads the whole file, and no scrubbing can get past a reader."""
        before_the_check.append(traces(ledger, world.ane.id, NAME))
        return health.is_damaged(database)

    before_the_check = []
    monkeypatch.setattr(app, "is_damaged", is_damaged)
    await world.start_bot()
    assert before_the_check == [[]] and not traces(ledger, world.ane.id, NAME)


async def test_an_outage_just_after_the_erasure_does_not_skip_the_scrubbing(world, ledger, monkeypatch):
    world.ane.name = "Zurinetxo"
    await world.whisper(world.ane, "/start")
    blank = world.parts.players.rewrite

    async def blank_and_fail(*arguments):
        await blank(*arguments)
        raise Unavailable

    monkeypatch.setattr(world.parts.players, "rewrite", blank_and_fail)
    await erase(world, world.ane)
    await world.wait(1)
    assert not traces(ledger, world.ane.id, "Zurinetxo")


async def test_a_long_history_goes_in_steps_and_an_outage_midway_only_delays_it(world, ledger, monkeypatch):
    for _ in range(3):
        await (await world.solo("truc", world.ane)).move()
        await world.insist(world.ane, "/stop", world.ane.private)
    delete_games = erasure.delete_games

    def failing_after_one(session, games):
        if len(ledger.rows(GameRow)) < 3:
            raise Unavailable
        delete_games(session, games)

    monkeypatch.setattr(erasure, "GAMES_A_STEP", 1)
    monkeypatch.setattr(rank_rows, "RECORDS_A_STEP", 1)
    with monkeypatch.context() as patch:
        patch.setattr(erasure, "delete_games", failing_after_one)
        await erase(world, world.ane)
    assert len(ledger.rows(GameRow)) == 2 and not ledger.rows(Result)
    await world.restart()
    await world.whisper(world.ane, "/my_rank")
    await world.tap(world.ane, await world.whisper(world.ane, "/privacy"), "Send me")
    page, _ = await erase(world, world.ane)
    assert "is erased" in page.text and not ledger.rows(GameRow)


async def test_no_copy_is_left_where_rows_have_moved_between_pages(ledger):
    if not ledger.database.is_sqlite:
        pytest.skip("about SQLite's files")
    rng, count = Random(1), 1000

    def save(session, number):
        settings = PlayerSettings(lessons={"filler": "x" * rng.randrange(300)})
        session.merge(Player(id=number, telegram_id=number, name=f"Name{number:04}", settings=settings))
        session.flush()

    def churn(session):
        for number in range(1, count + 1):
            save(session, number)
            for changed in rng.choices(range(max(1, number - 50), number + 1), k=3):
                save(session, changed)

    def names_in_file():
        ledger.run(lambda session: session.exec(text("PRAGMA wal_checkpoint(TRUNCATE)")).all())
        return Counter(map(int, re.findall(rb"Name(\d{4})", Path(ledger.database.url.database).read_bytes())))

    ledger.run(churn)
    copied = {number for number, copies in names_in_file().items() if copies > 1}
    assert copied, "this churn no longer leaves stray copies"
    for number in copied:
        ledger.run(erase_rows, number)
    assert await scrubbing.scrub(ledger.database)
    assert names_in_file().keys() == set(range(1, count + 1)) - copied
    with pytest.raises(IntegrityError):  # Foreign keys are back on.
        ledger.record("truc", in_order(count + 1, None))


async def test_erasing_takes_the_buttons_off_a_screen_too_old_to_delete(world):
    table = await world.solo("kakajale", world.ane)
    await table.on_turn()
    screen = await table.board()
    await world.wait(2 * 3600)  # The table leaves memory.
    world.clock.time += 47 * 3600
    world.expected_errors.append("can't be deleted")
    await erase(world, world.ane)
    assert not screen.deleted and not screen.buttons
