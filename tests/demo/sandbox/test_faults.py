import time

import aiohttp
import pytest

pytestmark = pytest.mark.slow


async def test_a_wrong_token_is_unauthorized(sandbox, http):
    response = await http.get(f"{sandbox.url}/bot123:wrong/getMe")
    assert await response.json() == {"ok": False, "error_code": 401, "description": "Unauthorized"}


@pytest.mark.parametrize("after_effect", [False, True])
async def test_a_planned_fault_hits_only_its_calls(api, sandbox, group, ane, after_effect):
    ane.say(ane.private, "/start")
    sandbox.fail("sendMessage", group, status=502, times=2, after_effect=after_effect)
    await api.board(ane.private)
    await api("getChatAdministrators", chat_id=group.id)
    for _ in range(2):
        assert await api.refusal("sendMessage", chat_id=group.id, text="a") == "502 Bad Gateway"
    await api.board(group)
    assert sum(message.text == "a" for message in group.messages) == (2 if after_effect else 0)


async def test_random_faults_repeat_with_their_seed(api, sandbox):
    async def run():
        sandbox.fail_randomly(0.5, seed=3)
        statuses = []
        for _ in range(30):
            try:
                statuses.append((await api.raw("getMe")).get("error_code", 200))
            except aiohttp.ClientConnectionError:
                statuses.append(0)
        return statuses

    statuses = await run()
    assert set(statuses) == {0, 200, 500, 502}
    assert statuses == [call.status for call in sandbox.calls] == await run()


async def test_history_is_bounded_while_listeners_see_every_call(api, sandbox, group, ane):
    sandbox.history, seen = 2, []
    sandbox.on_call.append(lambda call: seen.append(group.messages[-1].text))
    for text in "abcd":
        ane.tap(await api.board(group, text=text), "Join")
    assert seen == list("abcd")
    assert [message.text for message in group.messages] == ["c", "d"]
    assert len(sandbox.calls) == len(sandbox.taps) == 2


async def test_latency_is_real_time(api, sandbox):
    sandbox.latency, started = 0.06, time.monotonic()
    await api("getMe")
    assert time.monotonic() - started >= 0.055
