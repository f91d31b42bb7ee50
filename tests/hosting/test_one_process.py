import signal
from dataclasses import replace

import pytest

from telebot.app import running
from telebot.errors import HostError

pytestmark = [pytest.mark.slow, pytest.mark.lowest_versions]


@pytest.mark.sqlite_only
async def test_a_second_copy_is_refused_and_a_killed_one_does_not_block_the_next(stage):
    first = await stage.serving()
    await stage.reach_mid_game()
    second = await stage.launch("run")
    assert await second.ended() == 1
    [line] = second.lines
    assert "already running" in line

    tap = stage.tap()
    await first.stop(signal.SIGKILL)
    await stage.serving()
    await stage.outcome(tap)
    await stage.play_out()


@pytest.mark.sqlite_only
async def test_the_lock_is_on_the_file_whatever_it_is_called(world, tmp_path):
    (tmp_path / "alias.db").symlink_to(tmp_path / "test.db")
    settings = replace(world.settings, database_url=f"sqlite:///{tmp_path}/alias.db")
    with pytest.raises(HostError, match="already running"):
        async with running(settings):
            pass
