import asyncio

import pytest

from tests.harness.stage import until

pytestmark = pytest.mark.slow


async def test_a_group_takes_twenty_sends_and_edits_in_any_minute(api, clock, group):
    board = await api.board(group)
    for number in range(19):
        clock.time += 2
        await api("editMessageText", chat_id=group.id, message_id=board.id, text=str(number))
    body = await api.raw("sendMessage", chat_id=group.id, text="a")
    assert body["description"] == "Too Many Requests: retry after 22"
    assert body["parameters"] == {"retry_after": 22}
    clock.time += 22
    await api.board(group)
    assert await api.refusal("sendMessage", chat_id=group.id, text="a") == (
        "429 Too Many Requests: retry after 2"
    )


async def test_a_chat_takes_a_burst_of_five_and_then_one_a_second(api, clock, ane):
    ane.say(ane.private, "/start")
    for _ in range(5):
        await api.board(ane.private)
    for _ in range(20):
        assert (await api.raw("sendMessage", chat_id=ane.id, text="a"))["error_code"] == 429
        clock.time += 1
        await api.board(ane.private)


async def test_huge_limits_lift_all_pacing(api, sandbox, group):
    sandbox.group_per_minute = sandbox.private_per_minute = sandbox.global_per_second = 10**6
    for _ in range(25):
        assert (await api.raw("sendMessage", chat_id=group.id, text="a"))["ok"]


async def test_a_flood_holds_one_chat_for_its_time(api, sandbox, clock, group, ane):
    ane.say(ane.private, "/start")
    sandbox.flood(group, 120)
    clock.time += 20
    assert (await api.refusal("sendMessage", chat_id=group.id, text="a")).endswith("retry after 100")
    await api.board(ane.private)
    clock.time += 100
    await api.board(group)


async def test_all_chats_together_take_thirty_in_any_second(api, sandbox, clock):
    groups = [sandbox.add_group(str(number)) for number in range(31)]
    for group in groups:
        group.bot_status = "member"
    for group in groups[:30]:
        await api.board(group)
    clock.time += 0.9
    assert (await api.refusal("sendMessage", chat_id=groups[30].id, text="a")).endswith("retry after 1")
    clock.time += 0.2
    await api.board(groups[30])


async def test_a_hundred_uploads_may_be_under_way_at_once(api, sandbox, group):
    sandbox.group_per_minute = sandbox.private_per_minute = sandbox.global_per_second = 10**6
    sandbox.slow_down("sendDocument", let_go := asyncio.Event(), times=100)

    def upload():
        return api.upload("sendDocument", "document", b"cards", chat_id=group.id)

    held = asyncio.gather(*(upload() for _ in range(100)))
    await until(lambda: not sandbox.faults.planned)
    assert (await upload())["parameters"] == {"retry_after": 60}
    await api.board(group)
    let_go.set()
    assert all(body["ok"] for body in [*await held, await upload()])
