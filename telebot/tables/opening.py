"""New tables, with the settings of whoever they belong to, and the limits on them."""

from functools import partial

from telebot.errors import Refused
from telebot.store.models import Group, Player
from telebot.tables import dealing, matches, rematch, room, seating
from telebot.tables.daily import RIVALS_LEVEL, Daily
from telebot.tables.dealing import settings_for
from telebot.tables.game import GameRules
from telebot.tables.public import LIVE, Seat, Status, TableSettings, Venue
from telebot.tables.service import Tables
from telebot.tables.table import Table

MOST_TABLES_HOSTED = 10


async def lobby(tables: Tables, kind: str, host: int, group: Group) -> Table:
    """Still to be opened."""
    hosted = [one for one in await tables.of_player(host, LIVE) if one.host == host and one.group_id]
    if len(hosted) >= MOST_TABLES_HOSTED:
        raise Refused("too-many-tables", count=MOST_TABLES_HOSTED)
    await room.require_room(tables, group, host)
    table = new_table(tables, kind, Venue.GROUP, host, group, tables.games[kind].rules.USUAL_SEATS)
    table.group_id, table.number = group.id, await room.free_number(tables, group.id)
    return table


def carry_on(table: Table, closed: Table) -> None:
    """A new table takes the titles and the tally of one that closed after a finished game."""
    if not table.solo and len(closed.finishing_order) in table.rules.SEATS:
        table.seats = _seats(table.host, len(closed.finishing_order))
    table.finishing_order, table.tally = closed.finishing_order, closed.tally


def unshelve(table: Table, player: Player) -> None:
    table.settings = settings_for(table.rules, player)
    seating.wake(table, player.id)


def fits_settings(table: Table, player: Player) -> bool:
    """Whether a solo table's cards could have been dealt under the player's present settings."""
    house_rules = settings_for(table.rules, player).house_rules
    return (len(table.seats), table.settings.house_rules) == (_solo_seats(table.rules, player), house_rules)


def solo_table(tables: Tables, kind: str, player: Player, closed: Table | None = None) -> Table:
    """Dealt, and still to be opened."""
    table = new_table(
        tables, kind, Venue.SOLO, player.id, player, _solo_seats(tables.games[kind].rules, player)
    )
    if closed:
        carry_on(table, closed)
    dealing.start(table, player.id, tables.rng)
    return table


def daily_table(tables: Tables, kind: str, player: Player, daily: Daily) -> Table:
    """The same, whatever the player's settings."""
    table = new_table(tables, kind, Venue.SOLO, player.id, player, tables.games[kind].rules.USUAL_SEATS)
    table.settings, table.daily = TableSettings(RIVALS_LEVEL), daily
    dealing.start(table, player.id, daily.shuffler())
    return table


async def play_again(
    tables: Tables,
    table: Table,
    player: Player,
    group: Group | None,
    after: int,
    request_id: str | None = None,
) -> None:
    """Asks for the game that follows number `after`, under the settings as they are now."""
    if table.daily:
        raise Refused("daily-once")
    if table.fixture:
        go_on = partial(matches.deal_next, player=player.id, after_game=after, rng=tables.rng)
        await tables.change(table.id, go_on, request_id=request_id)
        return
    is_over, number = table.status is Status.OVER, table.number
    if group and is_over:
        await room.require_room(tables, group, player.id)
        number = await room.free_number(tables, group.id, number)

    def act(draft: Table) -> None:
        if draft.solo and is_over and len(draft.seats) != (seats := _solo_seats(draft.rules, player)):
            draft.seats, draft.finishing_order, draft.tally = _seats(player.id, seats), (), ()
        settings = draft.settings if draft.is_private else settings_for(draft.rules, group or player)
        rematch.ask(draft, player.id, after, settings, tables.clock.date(), tables.rng)
        draft.number = number

    await tables.change(table.id, act, request_id=request_id)


def take_up_settings(table: Table, group: Group) -> None:
    """A lobby follows its group's settings; a game in progress keeps its own."""
    if table.status is Status.LOBBY and not table.fixture:
        table.settings = settings_for(table.rules, group)


def new_table(tables: Tables, kind: str, venue: Venue, host: int, owner: Group | Player, seats: int) -> Table:
    settings = settings_for(tables.games[kind].rules, owner)
    return Table(settings, _seats(host, seats), games=tables.games, kind=kind, venue=venue, host=host)


def _seats(host: int, count: int) -> tuple[Seat, ...]:
    return Seat(host), *[Seat()] * (count - 1)


def _solo_seats(rules: GameRules, player: Player) -> int:
    return player.settings.solo_seats if player.settings.solo_seats in rules.SEATS else rules.USUAL_SEATS
