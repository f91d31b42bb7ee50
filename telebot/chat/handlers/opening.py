"""Opening a table, starting it, and dealing again."""

from functools import partial

from telebot.chat.handlers.finding import tapped_table
from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import AlreadyDone, Refused
from telebot.games import KINDS, unusual_rules
from telebot.people import Group, Player
from telebot.screens import menus
from telebot.tables import dealing, ending, seating
from telebot.tables.parts import LIVE, OPEN, Reason, Rules, Seat, Status
from telebot.tables.table import Table

MOST_TABLES_IN_A_GROUP = 3
MOST_TABLES_HOSTED = 10


def rules_for(kind: str, owner: Group | Player) -> Rules:
    clock = owner.turn_seconds if isinstance(owner, Group) else None
    return Rules(owner.level, clock, unusual_rules(kind, owner.house_rules))


async def enrol(services: Services, visit: Visit) -> int:
    """Stores the visitor, who is about to play."""
    changes = {"group_language": visit.group.language} if visit.group else {"reachable": True}
    visit.player = await services.people.keep_player(visit.player, **changes)
    return visit.player.id


async def play_command(services: Services, visit: Visit) -> None:
    services.reply(visit, menus.pick_game(visit.chat_words))


async def games_tap(services: Services, visit: Visit) -> Answer:
    await play_command(services, visit)
    return Answer()


async def game_command(services: Services, visit: Visit, kind: str) -> None:
    if visit.anonymous:
        services.reply(visit, menus.pick_game(visit.chat_words, "pick-game-anonymous"))
    elif note := await _open(services, visit, kind):
        services.say(visit, note)


async def new_tap(services: Services, visit: Visit, kind: str) -> Answer:
    if kind not in KINDS:
        raise Refused("button-unknown")
    return Answer(await _open(services, visit, kind))


async def _open(services: Services, visit: Visit, kind: str) -> str:
    """Returns what else there is to say."""
    player = await enrol(services, visit)
    mine = await services.tables.of_player(player, LIVE if visit.group else OPEN)
    if any(visit.cause in table.causes for table in mine):
        raise AlreadyDone
    if visit.group is None:
        return await _open_solo(services, visit, kind, [t for t in mine if t.solo and t.kind == kind])
    challenged = await _challenged(services, visit, kind)
    for table in mine:
        here = table.group_id == visit.group.id and table.thread_id == visit.thread_id
        if here and table.kind == kind and table.status is Status.LOBBY:
            await services.tables.change(
                table.id, partial(_show_lobby, challenged=challenged), cause=visit.cause
            )
            return ""
    if sum(table.host == player and not table.solo for table in mine) >= MOST_TABLES_HOSTED:
        raise Refused("too-many-tables", count=MOST_TABLES_HOSTED)
    seats = (Seat(player), *[Seat()] * (KINDS[kind].USUAL_SEATS - 1))
    table = Table(kind, visit.group.id, visit.thread_id, player, rules_for(kind, visit.group), seats)
    table.number, table.challenged = await _free_number(services, visit.group.id), challenged
    await services.tables.open(table, visit.cause)
    return ""


def _show_lobby(table: Table, challenged: int | None) -> None:
    table.post_afresh()
    if challenged is not None and len(table.players) < len(table.seats):
        table.challenged = challenged


async def _challenged(services: Services, visit: Visit, kind: str) -> int | None:
    """A two-player game asked for in reply to someone is a challenge to them."""
    if visit.reply_to_person is None or KINDS[kind].SEATS[-1] != 2:
        return None
    return (await services.people.keep_player(await services.people.meet_player(*visit.reply_to_person))).id


async def _free_number(services: Services, group_id: int, wanted: int = 1) -> int:
    taken = {table.number for table in await services.tables.in_group(group_id, LIVE)}
    free = [number for number in (wanted, *range(1, MOST_TABLES_IN_A_GROUP + 1)) if number not in taken]
    if not free:
        raise Refused("group-tables-full", count=MOST_TABLES_IN_A_GROUP)
    return free[0]


async def _open_solo(services: Services, visit: Visit, kind: str, earlier: list[Table]) -> str:
    for table in earlier:
        if table.status is Status.PLAYING:
            await services.tables.change(table.id, Table.post_afresh, cause=visit.cause)
            return visit.words("solo-resumed")
        await services.tables.change(
            table.id, partial(ending.close_unseen, reason=Reason.EXPIRED), visible=False
        )
    player = visit.player
    table = Table(kind, None, None, player.id, rules_for(kind, player), _solo_seats(kind, player))
    dealing.start(table, player.id, services.tables.rng)
    await services.tables.open(table, visit.cause)
    return ""


def _solo_seats(kind: str, player: Player) -> tuple[Seat, ...]:
    count = player.solo_seats if player.solo_seats in KINDS[kind].SEATS else KINDS[kind].USUAL_SEATS
    return Seat(player.id), *[Seat()] * (count - 1)


async def seats_tap(services: Services, visit: Visit, table_id: int, seats: int) -> Answer:
    await tapped_table(services, visit, table_id)
    await services.tables.change(table_id, partial(seating.resize, player=visit.player.id, seats=seats))
    return Answer(visit.words("button-seats", count=seats))


async def start_tap(services: Services, visit: Visit, table_id: int) -> Answer:
    await tapped_table(services, visit, table_id)
    await services.tables.change(
        table_id, partial(dealing.start, player=visit.player.id, rng=services.tables.rng)
    )
    return Answer()


async def again_tap(services: Services, visit: Visit, table_id: int, after_game: int) -> Answer:
    table, player = await services.tables.get(table_id), visit.player
    if table.status is Status.CLOSED and table.group_id == (visit.group.id if visit.group else None):
        return await new_tap(services, visit, table.kind)
    table = await tapped_table(services, visit, table_id)
    owner = player if table.group_id is None else await services.people.group(table.group_id)
    number = table.number
    if table.group_id is not None and table.status is Status.OVER:
        number = await _free_number(services, table.group_id, table.number)

    def deal(draft: Table) -> None:
        if draft.solo and draft.status is Status.OVER:
            draft.seats = _solo_seats(draft.kind, player)
        dealing.play_again(draft, player.id, after_game, rules_for(draft.kind, owner), services.tables.rng)
        draft.number = number

    await services.tables.change(table_id, deal)
    return Answer()
