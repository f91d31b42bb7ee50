from telebot.runtime.translations import words_in
from telebot.screens.story import START, Topic
from telebot.tables import seating
from telebot.tables.public import News
from telebot.tables.table import MOST_NOTES

WORDS = words_in("en")


async def story_of(world, table):
    return (await world.parts.views.public(await table.get(), WORDS)).story


def texts(lines, topic):
    return [line.text for line in lines if line.topic is topic]


async def test_timeouts_and_seat_changes_stay_in_their_places_after_they_are_no_longer_news(world):
    table = await world.game("kakajale", world.ane, world.ben, world.cris)
    slow = await table.on_turn()
    step = (await table.get()).step

    async def has_timed_out():
        return (await table.get()).step > step

    await world.until(has_timed_out, step=5)
    await table.move()
    await world.insist(world.cris, "/leave")
    await table.tap(world.cris, "Join")
    for _ in range(6):
        await table.move()
    await world.restart()

    story = await story_of(world, table)
    lines = story.lines(START, WORDS)
    assert texts(lines, Topic.TABLE) == [
        f"⌛ {slow.name} ran out of time, so I moved for them.",
        "🚪 Cris left; a bot has the seat.",
        "👋 Cris is back.",
    ]
    timeout = next(index for index, line in enumerate(lines) if line.topic is Topic.TABLE)
    assert slow.name in lines[timeout - 1].text and lines[-1].topic is Topic.GAME
    assert not story.headlines(WORDS)


async def test_only_its_own_seat_is_told_the_cards_of_a_tax(world):
    table = await world.game("kakajale", world.ane, world.ben)
    await table.play_out()
    await table.play_again()
    await table.move()
    story, state = await story_of(world, table), (await table.get()).state
    view = next(one for one in map(state.view, range(len(story.names))) if one.tax)

    assert texts(story.lines(START, WORDS, view), Topic.OWN) == [story.own_news(view, WORDS)] != [""]
    assert not texts(story.lines(START, WORDS), Topic.OWN)


async def test_endless_coming_and_going_is_bounded_and_leaves_the_past_under_its_name(world):
    table = await world.game("kakajale", world.ane, world.ben)
    await table.play_until(lambda one: one.step > 2 * len(one.seats))
    before = texts((await story_of(world, table)).lines(START, WORDS), Topic.GAME)
    cris = (await world.parts.players.save(await world.parts.players.identify(world.cris.id, "Cris"))).id

    def come_and_go(draft):
        for _ in range(10 * MOST_NOTES):
            seating.join(draft, cris)
            seating.leave(draft, cris)
        seating.join(draft, cris)

    await world.parts.tables.change(table.id, come_and_go)

    notes = (await table.get()).round.notes
    assert len(notes) == MOST_NOTES + 1 and notes[-1].kind is News.BACK  # The one more is the bot's handover.
    assert texts((await story_of(world, table)).lines(START, WORDS), Topic.GAME)[: len(before)] == before
