"""How a championship's games end on the live table."""

from tests.features.championships.test_evening import evening
from tests.features.championships.test_knockout import knockout, win_quickly


async def test_a_match_ends_with_no_tally_and_says_where_the_next_is_called(world, visit):
    cup = await knockout(world)
    table = (await cup.matches())[2]
    page = await visit(world.ane, table)
    await win_quickly(cup, table, world.ane)
    end = (await page.sync()).table
    assert (end["tally_heading"], end["tally"], end["actions"]) == ("", [], [])
    assert "called in the chat" in end["line"]


async def test_an_evenings_deal_ends_with_the_standings(world, visit):
    _, table = await evening(world, world.ane, world.ben)
    await table.skip_to_end()
    end = (await visit(world.ane, table)).table
    assert (end["tally_heading"], len(end["tally"])) == ("Standings after 1 of 3", 2)
    assert "follows by itself" in end["line"]
    assert end["again"] == "▶️ Deal now"
