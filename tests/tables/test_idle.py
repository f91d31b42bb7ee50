import gc

from telebot.chat.delivery.live_messages import LiveMessage
from telebot.tables.service import IDLE_SECONDS
from telebot.tables.table import Table
from tests.harness.ports import free_port
from tests.harness.stage import fetch


def in_memory(kind, table):
    gc.collect()
    ids = (one.id if kind is Table else one.row.subject_id for one in gc.get_objects() if type(one) is kind)
    return sum(one == table.id for one in ids)


async def test_an_abandoned_solo_game_leaves_memory_and_the_count_and_still_resumes(make_world):
    world = await make_world(http_port=free_port())
    table = await world.solo("kakajale", world.ane)
    await table.move()
    await table.on_turn()
    held = [in_memory(kind, table) for kind in (Table, LiveMessage)]
    await world.wait(IDLE_SECONDS + 120)
    assert [in_memory(kind, table) + 1 for kind in (Table, LiveMessage)] == held
    _, metrics = await fetch(world.settings.http_port, "/metrics")
    assert 'tables{status="playing"} 0' in metrics and 'tables{status="idle"} 1' in metrics
    made = len(world.sandbox.calls)
    await table.get()
    await world.wait(1)
    assert not [call for call in world.sandbox.calls[made:] if "chat_id" in call.params]
    await table.move()
    assert 'tables{status="playing"} 1' in (await fetch(world.settings.http_port, "/metrics"))[1]
    await table.play_on()
