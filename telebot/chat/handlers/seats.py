"""Joining, leaving and stopping a table, and bringing its board back."""

from functools import partial

from telebot.chat import api
from telebot.chat.handlers.finding import likeliest, offer_tables, tables_here, tapped_table
from telebot.chat.handlers.opening import enrol
from telebot.chat.scenes import seated
from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import Refused
from telebot.screens import menus, popups
from telebot.tables import dealing, ending, seating
from telebot.tables.parts import IN_GAME, LIVE, Reason, Status
from telebot.tables.table import Table


async def join_tap(services: Services, visit: Visit, table_id: int) -> Answer:
    await tapped_table(services, visit, table_id)
    player = await enrol(services, visit)

    def join(table: Table) -> Answer:
        was_in_game = table.status in IN_GAME
        seating.join(table, player)
        if table.challenged == player:
            dealing.start(table, player, services.tables.rng)
        seat = table.seat_of(player)
        if seat is None:
            return Answer(visit.words("joined-waiting"), alert=True)
        if not was_in_game:
            return Answer(visit.words("joined"))
        view = seated(table, seat).view
        return Answer(popups.with_hand(table.kind, view, visit.words, visit.words("took-over")), alert=True)

    return await services.tables.change(table_id, join, cause=visit.cause)


async def next_tap(services: Services, visit: Visit, table_id: int) -> Answer:
    await tapped_table(services, visit, table_id)
    wait = partial(seating.wait_for_deal, player=await enrol(services, visit))
    await services.tables.change(table_id, wait, cause=visit.cause)
    return Answer(visit.words("joined-waiting"), alert=True)


async def resume_tap(services: Services, visit: Visit, table_id: int) -> Answer:
    """Any tap of a seated player ends a pause; this one does nothing else."""
    seating.require_seat(await tapped_table(services, visit, table_id), visit.player.id)
    return Answer(visit.words("welcome-back"))


async def leave_tap(services: Services, visit: Visit, table_id: int) -> Answer:
    await tapped_table(services, visit, table_id)
    await services.tables.change(table_id, partial(seating.leave, player=visit.player.id), cause=visit.cause)
    return Answer(visit.words("left"))


async def leave_command(services: Services, visit: Visit) -> None:
    player, tables = visit.player.id, await tables_here(services, visit)
    mine = likeliest([table for table in tables if player in (*table.players, *table.waiting)], visit)
    if visit.anonymous and tables:
        await offer_tables(services, visit, likeliest(tables, visit), "leave", "tap-as-yourself")
    elif not mine:
        raise Refused("not-seated-anywhere")
    elif len(mine) > 1:
        await offer_tables(services, visit, mine, "leave", "which-table")
    else:
        await services.tables.change(mine[0].id, partial(seating.leave, player=player), cause=visit.cause)
        services.say(visit, visit.words("left"))


async def stop_tap(services: Services, visit: Visit, table_id: int) -> Answer:
    await _stop(services, visit, await tapped_table(services, visit, table_id))
    return Answer(visit.words("closed-stopped"))


async def stop_command(services: Services, visit: Visit) -> None:
    tables = likeliest(await tables_here(services, visit), visit)
    if not tables:
        services.reply(visit, menus.pick_game(visit.chat_words, "no-table"))
    elif len(tables) > 1 or (visit.group is None and not tables[0].solo):
        await offer_tables(services, visit, tables, "stop", "which-table")
    elif visit.anonymous and not await _is_outside_admin(services, visit, tables[0]):
        await offer_tables(services, visit, tables, "stop", "tap-as-yourself")
    else:
        await _stop(services, visit, tables[0])


async def _is_outside_admin(services: Services, visit: Visit, table: Table) -> bool:
    """A player must not escape last place by stopping the game anonymously."""
    if not visit.anonymous_admin or table.status not in IN_GAME:
        return visit.anonymous_admin
    playing = {(await services.people.player(player)).telegram_id for player in table.players}
    return playing.isdisjoint(await api.anonymous_admins(services.bot, visit.chat_id))


async def _stop(services: Services, visit: Visit, table: Table) -> None:
    player, is_admin = visit.player, visit.anonymous_admin
    if visit.group and player.telegram_id and not (is_admin or ending.may_stop(table, player.id)):
        is_admin = await api.is_admin(services.bot, visit.chat_id, player.telegram_id)
    stop = partial(ending.stop, player=player.id, is_admin=is_admin)
    await services.tables.change(table.id, stop, cause=visit.cause)


async def table_command(services: Services, visit: Visit) -> None:
    tables = [table for table in await tables_here(services, visit) if visit.group or table.solo]
    live = [table for table in tables if table.status in LIVE]
    wanted = [table for table in live if table.thread_id == visit.thread_id] or live or tables[-1:]
    if not wanted:
        services.reply(visit, menus.pick_game(visit.chat_words, "no-table"))

    def bring_down(table: Table) -> None:
        stranded = table.status is Status.PAUSED and table.reason is Reason.UNREACHABLE
        if stranded or visit.player.id in table.players:  # Its topic may have been closed or deleted.
            table.thread_id = visit.thread_id
        ending.resume_if_unreachable(table)
        seating.wake(table, visit.player.id)
        table.post_afresh()

    for table in wanted:
        await services.tables.change(table.id, bring_down, cause=visit.cause)
