"""Picks out of a table what a screen may be drawn from: the public scene, or one player's own seat."""

from cachetools import LRUCache

from telebot.people import People
from telebot.runtime.translations import Words
from telebot.screens.names import bot_name, display_name, tidy, told_apart
from telebot.screens.panel import Seated
from telebot.screens.scene import Person, Scene
from telebot.store.game_log import Source
from telebot.tables.moves import Question
from telebot.tables.parts import Status, bot_identity
from telebot.tables.table import Table

Questions = LRUCache[tuple[int, int], Question]  # by table and player

_LONGEST_TITLE = 30


async def scene_of(table: Table, people: People, words: Words) -> Scene:
    # A parked table's own records cannot be trusted, and its board needs none of them.
    bare = table.status in (Status.PARKED, Status.CLOSED)
    sitters = [] if bare else _sitters(table)
    notices = [] if bare else [one for one in table.notices if table.step - one.step <= len(table.seats)]
    challenged = None if bare else table.challenged
    mentioned = {table.host, *sitters, *(() if bare else table.waiting), *(one.player for one in notices)}
    players = [await people.player(one) for one in sorted(mentioned | {challenged or 0}) if one > 0]
    shown = told_apart(display_name(player.name, words) for player in players)
    persons = {
        player.id: Person(name, player.telegram_id) for player, name in zip(players, shown, strict=True)
    }

    def name(identity: int) -> str:
        return persons[identity].name if identity > 0 else bot_name(bot_identity(identity), words)

    reminded = table.status is Status.PLAYING and table.reminded
    tally = [entry for entry in table.tally if entry[0] in sitters and (entry[0] > 0 or any(entry[1:]))]
    group = None if table.group_id is None else await people.group(table.group_id)
    return Scene(
        table=table.id,
        number=table.number,
        kind=table.kind,
        group_title=tidy(group.title, _LONGEST_TITLE) if group else None,
        status=table.status,
        reason=table.reason,
        rules=table.rules,
        seats=table.seats,
        names=tuple(map(name, sitters)),
        host=name(table.host),
        challenged=persons[challenged] if challenged else None,
        waiting=() if bare else tuple(map(name, table.waiting)),
        games=table.games,
        step=table.step,
        public=table.state.public if table.game else None,
        notices=tuple((notice.kind, name(notice.player)) for notice in notices),
        seconds_left=table.seconds_left,
        reminded=persons.get(sitters[table.turn]) if reminded else None,
        tally=tuple(
            (name(one), first, last) for one, first, last in sorted(tally, key=lambda e: (-e[1], e[2]))
        ),
    )


def _sitters(table: Table) -> list[int]:
    """Identities by seat. A finished game keeps its players' names, whoever has left since."""
    if table.status is Status.OVER and table.state.result is not None:
        return [one for _, one in sorted(zip(table.state.result, table.standing, strict=True))]
    return [seat.player or bot_identity(index) for index, seat in enumerate(table.seats)]


def own_moves(table: Table, seat: int) -> int:
    return sum(step.seat == seat and step.source is Source.PLAYER for step in table.log)


def seated(table: Table, seat: int, asked: Question | None = None) -> Seated:
    confirming = None
    if asked and asked.on_panel and asked.stands_at(table) and asked.move and asked.regret:
        confirming = asked.move, asked.regret
    return Seated(table.state.view(seat), own_moves(table, seat) > 0, confirming)
