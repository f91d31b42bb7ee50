"""The ways of playing. To add one, say how its host opens it and how to know one of its tables."""

import re
from collections.abc import Callable
from typing import NamedTuple

from telebot.tables.public import Venue


class Scenario(NamedTuple):
    open: Callable  # the host's steps, given the host, the guests and the game
    is_its_table: Callable
    guests: int = 0
    watchers: int = 0
    games: int = 2  # that must be played to their end
    kinds: tuple[str, ...] = ("kakajale", "truc")
    is_restless: bool = False


def _format(name):
    return lambda table: name == table.format.NAME


def _solo(host, guests, kind):
    yield from host.send(f"/{kind}", host.private)


def _group(host, guests, kind):
    yield from host.send(f"/{kind}", host.group)


def _friendly(host, guests, kind):
    yield from _group(host, guests, kind)
    yield from host.press(r"friendly:\d+:1")


def _invitation(host, guests, kind):
    yield from host.send("/invite", host.private)
    yield from host.press(f"invite:{kind}")
    _, link = yield from host.find(lambda message: re.findall(r"https://t\.me/\S+", message.text))
    for guest in guests if link else ():
        guest.errands.append(guest.follow_link(link))


def _daily(host, guests, kind):
    yield from host.send("/daily", host.group)
    for one in (host, *guests):
        one.errands.append(one.press("daily"))


def _lesson(host, guests, kind):
    for guest in guests:
        guest.errands += [guest.send("/learn", guest.private), guest.press(f"learn:{kind}")]
    yield from host.send("/learn", host.group)
    yield from host.press(f"learn:{kind}")


def _championship(host, guests, kind):
    yield from host.send("/tournament", host.group)
    yield from host.press(f"championship:{kind}")
    yield 20  # for the others to sign up


def _evening(host, guests, kind):
    yield from _championship(host, guests, kind)
    yield from host.press(r"deals:\d+:3")


SCENARIOS = {
    "solo": Scenario(_solo, lambda table: table.solo and table.format.is_ordinary),
    "group": Scenario(_group, lambda table: table.venue is Venue.GROUP and table.is_rated, 3, 1),
    "several-tables": Scenario(_group, _format("ordinary"), 3, 1, kinds=("truc",), is_restless=True),
    "friendly": Scenario(_friendly, lambda table: table.settings.friendly, 2, 1),
    "invitation": Scenario(_invitation, _format("invitation"), 2),
    "daily": Scenario(_daily, _format("daily"), 2, games=1, kinds=("kakajale",)),
    "lesson": Scenario(_lesson, _format("lesson"), 1),
    "knockout": Scenario(_championship, _format("knockout"), 4, 1, games=3, kinds=("truc",)),
    "evening": Scenario(_evening, _format("evening"), 2, 1, games=3, kinds=("kakajale",)),
}
