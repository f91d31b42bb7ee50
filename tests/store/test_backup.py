from dataclasses import replace

import pytest

pytestmark = pytest.mark.sqlite_only


async def test_a_game_plays_on_from_a_backup_of_the_live_database(world, command, tmp_path):
    table = await world.game("truc", world.ane, world.ben)
    await table.move()
    saved = (await table.get()).log
    status, _ = await command("backup", "copy.db", TELEGRAM_BOT_TOKEN="")
    assert status == 0
    assert (tmp_path / "copy.db").stat().st_mode & 0o077 == 0
    await table.move()

    world.settings = replace(world.settings, database_url=f"sqlite:///{tmp_path / 'copy.db'}")
    await world.restart()
    assert (await table.get()).log == saved
    await table.play_on()


@pytest.mark.parametrize(
    ("target", "settings", "advice"),
    [
        ("earlier.db", {}, "exists already"),
        ("test.db", {}, "exists already"),
        ("no/folder.db", {}, "cannot be written"),
        ("new.db", {"DATABASE_URL": "sqlite:///missing.db"}, "no database at"),
        ("new.db", {"DATABASE_URL": "sqlite:///earlier.db"}, "not a database"),
        ("new.db", {"DATABASE_URL": "postgresql://ane:never-show@127.0.0.1:1/x"}, "pg_dump"),
    ],
)
async def test_a_refused_backup_changes_no_file(command, tmp_path, target, settings, advice):
    (tmp_path / "test.db").touch()
    (tmp_path / "earlier.db").write_text("Something precious")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    status, [line] = await command("backup", target, **settings)
    assert status == 1
    assert advice in line
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
