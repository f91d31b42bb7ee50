"""`ban`, `unban`, `bans` and `find`, as the host types them."""

import asyncio
import os
import sqlite3
from contextlib import closing

import pytest
from alembic import command as alembic

from telebot.store.database import Database
from telebot.store.migrate import alembic_config, format_of
from tests.harness.ledger import in_order
from tests.harness.stage import COMMAND

pytestmark = pytest.mark.slow

EVERY_COMMAND = (("ban", "-5"), ("unban", "5"), ("bans",), ("find", "Ane"), ("stats",))


async def test_a_ban_from_another_process_reaches_a_running_bot(stage):
    await stage.serving()
    await stage.deal()
    for who in (stage.ane.id, -1002000000099):
        banning = await stage.launch("ban", str(who), TELEGRAM_BOT_TOKEN="")
        assert await banning.ended() == 0 and banning.lines[0].startswith("Banned")
        stage.processes.remove(banning)  # Unlike the bot's log, it names the player.
    async with asyncio.timeout(10):
        while not any("banned you" in one.text for one in stage.ane.private.messages):
            await asyncio.sleep(0.05)


async def test_the_list_names_each_ban(command, ledger):
    assert await command("bans") == (0, ["Nobody is banned."])
    ledger.player(7, "Ane")
    ledger.group(-1002000000001, "Lagunak")
    for who in ("7", "-1002000000001", "8", "-9"):
        await command("ban", who)
    _, (_, *lines) = await command("bans")
    assert [(line.split()[0], line.split("no    ")[1]) for line in lines] == [
        *(("7", '"Ane"'), ("-1002000000001", '"Lagunak"')),
        *(("8", "(name unknown)"), ("-9", "(name unknown)")),
    ]
    assert await command("unban", "-9") == (0, ["Unbanned group -9 (name unknown)"])
    status, (line,) = await command("unban", "-9")
    assert status == 1 and "no ban on group -9" in line


async def test_find_takes_a_name_or_an_id_from_the_log(command, ledger):
    inaki, other = ledger.player(70, "IÑAKI"), ledger.player(71, "Iñaki Handia")
    group = ledger.group(-1002000000001, "Iñakiren 100% lagunak")
    ledger.record("truc", in_order(inaki, other), group)
    await command("ban", "71")

    async def found(*wanted):
        status, lines = await command("find", *wanted)
        assert max(map(len, lines)) <= 80
        return [] if status else [int(line.split()[0]) for line in lines[1:]]

    assert await found("inaki") == [70, -1002000000001, 71]
    assert await found("iñaki", "handia") == await found(f"player={other}") == await found("71") == [71]
    for wanted in ("%", "100", f"group={group}", "chat=-1002000000001", "-1002000000001"):
        assert await found(wanted) == [-1002000000001]
    assert await found("table=1") == [-1002000000001, 70]
    assert await found("Miren") == await found("player=99") == await found("table=99") == []
    _, (_, line) = await command("find", "71")
    assert line.split() == ["71", f"player={other}", "1", "2027-01-15", "banned:", '"Iñaki', 'Handia"']


async def test_a_name_cannot_command_the_terminal(command, ledger):
    ledger.player(7, "\x1b[2JAne\n\u202e\x9b" + "a" * 60)
    for arguments in (("ban", "7"), ("bans",), ("find", "ane"), ("unban", "7")):
        _, lines = await command(*arguments)
        assert "?[2JAne???" in lines[-1] and all(line.isprintable() for line in lines)


@pytest.mark.parametrize("who", ["Ane", "@ane", "0", "1.5", "player=3", "9" * 20, "٣"])
async def test_what_is_no_id_gets_a_pointer_to_find(command, capsys, who):
    for verb in ("ban", "unban"):
        with pytest.raises(SystemExit, match="2"):
            await command(verb, who)
        assert "kakajale find" in capsys.readouterr().err


async def test_no_command_creates_a_database(command, stage):
    for arguments in EVERY_COMMAND:
        status, (line,) = await command(*arguments)
        assert status == 1 and ("no database" in line or "is empty" in line)
    assert not list(stage.folder.iterdir())


async def test_no_command_upgrades_a_database(command, database_url):
    with closing(Database(database_url)) as database:
        with database.engine.begin() as connection:
            alembic.upgrade(alembic_config(connection), "0003")
        for arguments in EVERY_COMMAND:
            status, (line,) = await command(*arguments)
            assert status == 1 and "older release" in line
        with database.engine.connect() as connection:
            assert format_of(connection)[0] == "0003"


@pytest.mark.sqlite_only
async def test_a_ban_waits_for_the_bots_write(command, ledger):
    with closing(sqlite3.connect(ledger.database.url.database)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.6, writer.rollback)
        assert await command("ban", "7") == (0, ["Banned user 7 (name unknown)"])


async def test_output_that_nobody_reads_to_its_end_is_no_crash(stage, ledger):
    child = await asyncio.create_subprocess_exec(
        *COMMAND,
        *("stats", "--days", "3650"),
        cwd=stage.folder,
        env={**os.environ, "DATABASE_URL": stage.database_url},
        stdout=(pipe := os.pipe())[1],
        stderr=asyncio.subprocess.PIPE,
    )
    for end in pipe:
        os.close(end)
    assert await child.communicate() == (None, b"")


async def test_an_id_that_is_plainly_a_slip_is_refused(command, ledger):
    ledger.player(5_000_000_007, "Ane")
    ledger.group(-1002000000001, "Lagunak")
    for who, advice in (
        ("1", "find player=1"),
        ("1002000000001", "Lagunak"),
        ("1087968824", "ban the group"),
    ):
        status, (line,) = await command("ban", who)
        assert status == 1 and advice in line
    assert await command("bans") == (0, ["Nobody is banned."])
