"""Makes new tables and deals again at old ones, within the limits on a player's and a group's tables."""

from dataclasses import replace
from itertools import count

from telebot.errors import Refused
from telebot.store.models import Group, Player
from telebot.tables import dealing, rematch, seating
from telebot.tables.dealing import settings_for
from telebot.tables.game import GameRules
from telebot.tables.public import LIVE, Reason, Seat, Status, Venue
from telebot.tables.service import Tables
from telebot.tables.table import Seating, Table
from telebot.tables.turns import waiting_since

MOST_TABLES_HOSTED = 10
# A group's games share one budget of messages, but nobody may hog it.
MOST_TABLES_IN_A_GROUP = 3
QUIET_SECONDS = 600


async def lobby(tables: Tables, kind: str, host: int, group: Group) -> Table:
    """Still to be opened."""
    hosted = [one for one in await tables.of_player(host, LIVE) if one.host == host and one.group_id]
    if len(hosted) >= MOST_TABLES_HOSTED:
        raise Refused("too-many-tables", count=MOST_TABLES_HOSTED)
    await require_room(tables, group, host)
    table = new_table(tables, kind, Venue.GROUP, host, group, tables.games[kind].rules.USUAL_SEATS)
    table.group_id, table.number = group.id, await free_number(tables, group.id)
    return table


def carry_on(table: Table, closed: Table) -> None:
    """A new table stays friendly, and takes the titles and the tally of one that expired after a game."""
    table.settings = replace(table.settings, friendly=closed.settings.friendly)
    if closed.reason is not Reason.EXPIRED:
        return
    if not table.solo and len(closed.seating.finishing_order) in table.rules.SEATS:
        table.seating.seats = _seats(table.host, len(closed.seating.finishing_order))
    table.seating.finishing_order, table.seating.tally = closed.seating.finishing_order, closed.seating.tally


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


async def play_again(
    tables: Tables,
    table: Table,
    player: Player,
    group: Group | None,
    after: int,
    request_id: str | None = None,
) -> None:
    """Asks for the game that follows number `after`, under the settings as they are now."""
    is_over, number = table.status is Status.OVER and table.format.is_ordinary, table.number
    if group and is_over:
        await require_room(tables, group, player.id)
        number = await free_number(tables, group.id, number)

    def act(draft: Table) -> None:
        if draft.solo and is_over and len(draft.seats) != (seats := _solo_seats(draft.rules, player)):
            draft.seating.seats, draft.seating.finishing_order, draft.seating.tally = (
                _seats(player.id, seats),
                (),
                (),
            )
        settings = draft.settings if draft.is_private else settings_for(draft.rules, group or player)
        rematch.ask(draft, player.id, after, settings, tables.clock.date(), tables.rng)
        draft.number = number

    await tables.change(table.id, act, request_id=request_id)


def take_up_settings(table: Table, group: Group) -> None:
    """A lobby follows its group's settings; a game in progress keeps its own."""
    if table.status is Status.LOBBY and table.format.is_ordinary:
        dealing.take_up(table, settings_for(table.rules, group))


def new_table(tables: Tables, kind: str, venue: Venue, host: int, owner: Group | Player, seats: int) -> Table:
    settings = settings_for(tables.games[kind].rules, owner)
    return Table(
        settings=settings,
        seating=Seating(seats=_seats(host, seats)),
        games=tables.games,
        kind=kind,
        venue=venue,
        host=host,
    )


def _seats(host: int, count: int) -> tuple[Seat, ...]:
    return Seat(host), *[Seat()] * (count - 1)


def _solo_seats(rules: GameRules, player: Player) -> int:
    return player.settings.solo_seats if player.settings.solo_seats in rules.SEATS else rules.USUAL_SEATS


async def require_room(tables: Tables, group: Group, player: int, but: int = 0) -> None:
    """For `player` to open a table or to deal at table `but`. No table is ever closed to make room.

    Only busy games cost anything. For someone who is in none, those that share a player count as one.
    """
    others = [table for table in await tables.in_group(group.id, LIVE) if table.id != but]
    if sum(player in table.players for table in others) >= MOST_TABLES_IN_A_GROUP:
        raise Refused("too-many-tables-here", count=MOST_TABLES_IN_A_GROUP)
    if group.settings.serves == "direct":  # Nobody there sees another's table, or could join it.
        return
    games = [set(table.players) for table in others if _is_busy(table, tables.clock.now())]
    taken = len(games) if any(player in game for game in games) else _count_parties(games)
    if taken >= MOST_TABLES_IN_A_GROUP:
        raise Refused("group-tables-full", count=MOST_TABLES_IN_A_GROUP)


def _is_busy(table: Table, now: float) -> bool:
    is_waiting = table.status is Status.PLAYING and table.due_at is not None
    return is_waiting and now - waiting_since(table) < QUIET_SECONDS


def _count_parties(games: list[set[int]]) -> int:
    parties: list[set[int]] = []
    for game in games:
        joined = game.union(*(party for party in parties if party & game))
        parties = [*(party for party in parties if not party & game), joined]
    return len(parties)


async def free_number(tables: Tables, group_id: int, wanted: int = 1) -> int:
    taken = {table.number for table in await tables.in_group(group_id, LIVE)}
    return wanted if wanted not in taken else next(number for number in count(1) if number not in taken)
