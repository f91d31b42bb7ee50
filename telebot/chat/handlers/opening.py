"""Opens a table, seats people at it, starts it, deals again, and brings its board back."""

from functools import partial

from telegram import Message

from telebot.chat.bot_api.places import Thread
from telebot.chat.context import Context, person
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.delivery.boards import Boards
from telebot.chat.handlers.finding import known_table, offer_games, tapped_table
from telebot.chat.handlers.hands import hand_popup
from telebot.chat.handlers.my_tables import show_in_private
from telebot.errors import AlreadyDone, Refused
from telebot.screens import board, callbacks
from telebot.screens.screen import POPUP_LIMIT, clip
from telebot.store.models import Group, Player
from telebot.tables import dealing, ending, friendly, opening, rights, seating
from telebot.tables.opening import MOST_TABLES_IN_A_GROUP
from telebot.tables.public import IN_GAME, LIVE, OPEN, Act, Reason, Status
from telebot.tables.rematch import join
from telebot.tables.rights import require_seat
from telebot.tables.service import Tables
from telebot.tables.table import Table


async def pick_game(context: Context, button: callbacks.PickGame | None = None) -> None:
    offer_games(context)


async def game_command(context: Context, kind: str) -> None:
    if context.user is None:
        offer_games(context, "pick-game-anonymous")
    elif remark := await _open(context, kind):
        context.say(remark)


async def new_tap(context: Context, button: callbacks.NewTable) -> CallbackAnswer:
    if button.kind not in context.games:
        raise Refused("button-unknown")
    return CallbackAnswer(await _open(context, button.kind))


async def _open(context: Context, kind: str, closed: Table | None = None) -> str:
    """Returns what else there is to say. The new table carries on from a `closed` one."""
    mine = await context.tables.of_player(await context.register(), LIVE if context.group else OPEN)
    if any(context.request_id in table.request_ids for table in mine):
        raise AlreadyDone
    if context.group is not None:
        return await _open_lobby(context, await learn_whom_it_serves(context, context.group), kind, closed)
    _, was_going = await open_solo(
        context.tables, context.boards, context.player, kind, context.thread, context.request_id, closed
    )
    return context.words("solo-resumed") if was_going else ""


async def learn_whom_it_serves(context: Context, group: Group) -> Group:
    source = context.message or (context.query and context.query.message)
    quoted = source.reply_to_message if isinstance(source, Message) else None
    serves = "direct" if context.is_direct else "comments" if quoted and quoted.is_automatic_forward else None
    if serves in (None, group.settings.serves):
        return group
    return await context.groups.save(group, serves=serves)


async def _open_lobby(context: Context, group: Group, kind: str, closed: Table | None) -> str:
    """Friends who ask for the same game sit at one table, so a waiting lobby comes before a new one."""
    player, challenged = context.player.id, await _challenged(context, kind)
    lobbies = await context.in_this_thread(await context.tables.in_group(group.id, [Status.LOBBY]))
    lobbies = [table for table in lobbies if table.kind == kind and table.format.is_ordinary]
    if own := [table for table in lobbies if player in table.players]:
        await context.show_board(own[0], partial(seating.challenge, player=challenged))
        return ""
    wants_friendly = bool(closed and closed.settings.friendly)
    for table in () if challenged else lobbies:
        suits = player not in table.seating.walked_out and (table.settings.friendly or not wants_friendly)
        if suits and not table.seating.challenged and rights.allows(table, player, Act.JOIN):
            await context.show_board(table, partial(seating.join, player=player))
            return context.words("joined") if context.query else ""
    table = await opening.lobby(context.tables, kind, player, group)
    if closed:
        opening.carry_on(table, closed)
    seating.challenge(table, challenged)
    await context.boards.open(table, context.thread, context.request_id)
    return ""


async def _challenged(context: Context, kind: str) -> int | None:
    """A two-player game asked for in reply to someone is a challenge to them."""
    quoted = context.replied_to
    other = quoted and person(quoted.from_user, quoted.sender_chat)
    if not other or other == context.user or context.games[kind].rules.SEATS[-1] != 2:
        return None
    if await context.players.is_barred(other.id):  # They may have erased their data, too.
        return None
    return (await context.players.save(await context.players.identify(other.id, other.first_name))).id


async def open_solo(
    tables: Tables,
    boards: Boards,
    player: Player,
    kind: str,
    thread: Thread | None,
    request_id: str,
    closed: Table | None = None,
) -> tuple[int, bool]:
    """Deals the player's solo game of this kind. Returns its table's id, and whether it was going already."""
    for table in await tables.of_player(player.id, OPEN):
        if not (table.solo and table.kind == kind and table.format.is_ordinary):
            continue
        show = partial(boards.repost, table, player.id, thread, request_id)
        if table.status is Status.OVER:
            (await boards.of(table)).thread = thread
            await opening.play_again(tables, table, player, None, table.game_number, request_id)
            return table.id, False
        if table.status in (Status.PLAYING, Status.PARKED):
            await show(lambda _: None)
            return table.id, True
        if table.reason is Reason.SHELVED and opening.fits_settings(table, player):
            await show(partial(opening.unshelve, player=player))
            return table.id, False
        await tables.change(table.id, partial(ending.close, reason=Reason.EXPIRED), visible=False)
    table = opening.solo_table(tables, kind, player, closed)
    await boards.open(table, thread, request_id)
    return table.id, False


async def resize_tap(context: Context, button: callbacks.Resize) -> CallbackAnswer:
    table = await tapped_table(context, button.table)
    if button.change not in ("-1", "0", "1"):
        raise Refused("button-unknown")
    resize = partial(seating.resize, player=context.player.id, by=int(button.change))
    seats = await context.tables.change(table.id, resize, request_id=context.request_id)
    return CallbackAnswer(context.words("button-seats", count=seats))


async def friendly_tap(context: Context, button: callbacks.SetFriendly) -> CallbackAnswer:
    def switch(table: Table) -> CallbackAnswer:
        friendly.switch(table, context.player.id, bool(button.is_friendly))
        state = "off" if not table.settings.friendly else "on" if button.is_friendly else "asked"
        return CallbackAnswer(context.words(f"friendly-{state}"))

    table = await tapped_table(context, button.table)
    return await context.tables.change(table.id, switch, request_id=context.request_id)


async def relieve_tap(context: Context, button: callbacks.Relieve) -> CallbackAnswer:
    table, decision = await tapped_table(context, button.table), (button.game_number, button.step)
    await context.tables.change(table.id, lambda one: friendly.relieve(one, context.player.id, decision))
    return CallbackAnswer(context.words("relieved"))


async def require_room_to_start(context: Context, table: Table) -> None:
    if table.status is Status.LOBBY and (group := await context.views.group_of(table)):
        await opening.require_room(context.tables, group, context.player.id, but=table.id)


async def start_tap(context: Context, button: callbacks.Start) -> None:
    table, rng = await tapped_table(context, button.table), context.tables.rng
    rights.require(table, context.player.id, Act.ARRANGE)
    await require_room_to_start(context, table)
    await context.tables.change(table.id, lambda one: dealing.start(one, context.player.id, rng))


async def take_seat(
    context: Context, table_id: int, player: int, if_friendly: bool = False
) -> CallbackAnswer:
    def sit(table: Table) -> CallbackAnswer:
        if if_friendly and player not in table.people:
            friendly.require_friendly(table)
        was_in_game = table.status in IN_GAME
        join(table, player, context.clock.date())
        if table.seating.challenged == player:
            dealing.start(table, player, context.tables.rng)
        if table.seat_of(player) is None:
            return CallbackAnswer(context.words("joined-waiting"), alert=True)
        if was_in_game:
            earns_nothing = table.is_rated and not any(seat.starter == player for seat in table.seats)
            return hand_popup(
                context, table, context.words("took-over-rated" if earns_nothing else "took-over")
            )
        return CallbackAnswer(context.words("joined"))

    return await context.tables.change(table_id, sit, request_id=context.request_id)


async def again_tap(context: Context, button: callbacks.PlayAgain) -> CallbackAnswer | None:
    table = await known_table(context, button.table)
    if refusal := table.format.REFUSALS.get(Act.PLAY_AGAIN):
        raise Refused(refusal)
    is_here = table.group_id == (context.group and context.group.id)
    if table.status is Status.CLOSED and is_here and table.format.is_ordinary:
        if table.kind not in context.games:
            raise Refused("button-unknown")
        is_theirs = context.group or table.host == context.player.id
        return CallbackAnswer(await _open(context, table.kind, table if is_theirs else None))
    player, after, request_id = context.player.id, button.after_game, context.request_id
    if (
        is_here and player in table.seating.left_out and player not in table.people
    ):  # They have come back late.
        answer = await take_seat(context, table.id, player)
        table = await context.tables.get(table.id)
        if table.status is not Status.OVER or table.seating.rematch:  # Joining a call has answered it.
            return answer
        after, request_id = table.game_number, f"{request_id}+"  # The seat has used that one.
    table = await tapped_table(context, button.table)
    group = await context.views.group_of(table)
    await opening.play_again(context.tables, table, context.player, group, after, request_id)
    table = await context.tables.get(table.id)
    if table.seating.rematch and (asked := (await context.views.public(table, context.words)).rematch):
        text = clip(board.rematch_status(asked, context.words), POPUP_LIMIT)
        return CallbackAnswer(text, alert=asked.is_overdue)
    return None


async def join_tap(context: Context, button: callbacks.Join | callbacks.JoinFriendly) -> CallbackAnswer:
    tapped, player = await tapped_table(context, button.table), await context.register()
    if tapped.seating.challenged == player:
        await require_room_to_start(context, tapped)
    return await take_seat(context, tapped.id, player, isinstance(button, callbacks.JoinFriendly))


async def resume_tap(context: Context, button: callbacks.Resume) -> CallbackAnswer:
    """Any tap of a seated player ends a pause; this one does nothing else."""
    require_seat(await tapped_table(context, button.table), context.player.id)
    return CallbackAnswer(context.words("welcome-back"))


async def table_command(context: Context) -> None:
    here = await context.tables_here()
    tables = [table for table in here if context.group or table.group_id is None]
    elsewhere = [] if context.group else [table for table in here if table.group_id]
    if elsewhere and not any(table.status in LIVE for table in tables):
        going = [table for table in elsewhere if table.status in LIVE]
        if going or not tables:  # Their group's table is the one that they mean.
            await show_in_private(context, (going or elsewhere)[-1], is_copy=True)
            return
    live = [table for table in tables if table.status in LIVE]
    wanted = await context.in_this_thread(live) or live or tables[-1:]
    wanted.sort(key=lambda one: (context.player.id not in one.people, one.status is not Status.PLAYING))
    if not wanted:
        offer_games(context, "no-table")

    def revive(table: Table) -> None:
        ending.resume_if_unreachable(table)
        seating.wake(table, context.player.id)

    for table in wanted[:MOST_TABLES_IN_A_GROUP]:  # Its topic may have been closed.
        moves = table.is_private or table.reason is Reason.UNREACHABLE or context.player.id in table.players
        thread = context.thread if moves else (await context.boards.of(table)).thread
        await context.boards.repost(table, context.player.id, thread, context.request_id, revive)
