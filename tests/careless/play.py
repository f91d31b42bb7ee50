"""Lets careless people loose on a scenario, on the fake clock, while the judge watches."""

import heapq
from math import inf
from random import Random

from telebot.runtime.translations import LANGUAGES
from telebot.tables.events import GameEnded
from telebot.tables.public import LIVE, Status
from tests.careless.judge import Judge
from tests.careless.people import Deed, Heard, Person

LONGEST_SECONDS = 2 * 3600
_LINGER_SECONDS = 45  # after the last game
_REOPEN_SECONDS = 180  # without a table, as when somebody has stopped it

# Each person's habit, and where their panel comes.
_HABITS = (("panel", "group"), ("board", "group"), ("panel", "private"))


async def play(make_world, monkeypatch, scenario, kind, seed, seconds=inf, until=lambda judge: False):
    """Returns the judge, once the scenario's games are over, `seconds` have passed or `until` holds."""
    rng = Random(seed)
    world = await make_world(seed=seed, real_pace=True, default_language=rng.choice(LANGUAGES))
    people = await _gather(world, scenario, rng)
    host, guests = people[0], people[1 : 1 + scenario.guests]
    world.guard_double_taps()
    judge, clock, ends = Judge(world, monkeypatch), world.clock, []

    def on_end(event):
        if event.table.status is Status.OVER and scenario.is_its_table(event.table):
            ends.append(clock.now())

    world.parts.tables.events.listen(GameEnded, on_end)
    began = clock.now()
    lives = [(began, number, one.live()) for number, one in enumerate(people)]
    open_at = began
    while clock.now() < began + seconds and not until(judge):
        if len(ends) >= scenario.games and clock.now() > ends[scenario.games - 1] + _LINGER_SECONDS:
            break
        assert clock.now() < began + LONGEST_SECONDS, f"only {len(ends)} games were played: {judge.faults}"
        if any(scenario.is_its_table(one) and one.status in LIVE for one in judge.tables.values()):
            open_at = clock.now() + _REOPEN_SECONDS
        elif clock.now() >= open_at:
            host.errands.append(scenario.open(host, guests, kind))
            open_at = clock.now() + _REOPEN_SECONDS
        at, number, life = heapq.heappop(lives)
        while clock.fire_next(at):
            await world.settle()
            judge.look()
        pause = await _until_a_pause(life, world, judge)
        heapq.heappush(lives, (clock.now() + pause, number, life))
    await world.wait(20)  # for the last answers
    return judge


async def _gather(world, scenario, rng):
    """Some keep the bot's language, and have never opened the private chat."""
    people, first = [], rng.randrange(len(_HABITS))
    for number, user in enumerate(world.people[: 1 + scenario.guests + scenario.watchers]):
        habit, place = _HABITS[(first + number) % len(_HABITS)]
        if place == "private" or rng.random() < 0.6:
            await world.choose(user, language=rng.choice(LANGUAGES), hand_place=place)
            for message in user.private.messages:
                message.delete()
        watches = number > scenario.guests
        people.append(Person(user, world.group, Random(rng.random()), habit, watches, scenario.is_restless))
    await world.wait(5)
    return people


async def _until_a_pause(life, world, judge):
    """Carries out a person's steps, and returns how long they then wait."""
    for step in life:
        if isinstance(step, Heard):
            judge.heard(step.deed)
        elif isinstance(step, Deed):
            await judge.before(step)
            _carry_out(step)
            await world.settle()
            await judge.learn_who(step.user)
            await judge.after(step)
            judge.look()
        else:
            return step
    raise AssertionError("a life has no end")


def _carry_out(deed):
    if deed.text:
        deed.sent = deed.user.say(deed.chat, deed.text)
    elif deed.button:
        deed.tap = deed.user.tap(deed.message, deed.button)
        if deed.button.url and "?start=" in deed.button.url and "/share/" not in deed.button.url:
            deed.sent = deed.user.private.messages[-1]
