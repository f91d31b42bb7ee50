"""What an erasure does to the pages that are open."""

from tests.harness.privacy import erase

NAME = "Zurinetxo"


async def test_their_page_closes_and_the_others_get_a_history_without_the_name(world, visit):
    world.ben.name = NAME
    table = await world.game("kakajale", world.ane, world.ben)
    await table.play_until(lambda now: now.step > 8)
    anes, bens = await visit(world.ane, table), await visit(world.ben, table)
    assert NAME in str(anes.table["happenings"])
    seen, sent = len(anes.frames), len(bens.frames)
    await erase(world, world.ben)
    assert [one["type"] for one in (await bens.sync()).frames[sent:]] == ["farewell"]
    new = (await anes.sync()).frames[seen:]
    assert new[0]["first"] and new[0]["happenings"] and NAME not in str(new)
