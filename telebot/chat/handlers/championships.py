"""Opening a championship, signing up, starting, withdrawing and cancelling."""

from functools import partial

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.delivery.championship_boards import posting_in
from telebot.chat.handlers.finding import tapped_table
from telebot.chat.handlers.opening import learn_whom_it_serves, register
from telebot.contests import bracket
from telebot.contests import championship as actions
from telebot.contests.championship import Championship, Stage
from telebot.errors import Refused
from telebot.screens import callbacks
from telebot.screens import championship as screens
from telebot.store.models import Group
from telebot.tables import matches
from telebot.tables.public import Status

DESTINATION = "championship"


async def championship_command(context: Context) -> None:
    if context.group is None:
        await _in_private(context)
    elif not await _bring_down(context, _group(context)):
        context.reply(screens.pick_game(context.games, context.chat_words))


async def _in_private(context: Context) -> None:
    """Having come here, they can play their matches here, and one may be waiting for that."""
    own = await context.services.championships.of_player(context.player.id)
    entered = [one for one in own if one.is_knockout and context.player.id in bracket.still_in(one)]
    if not context.player.id:
        context.player = await context.players.save(context.player, reachable=True)
    for one in entered:
        context.services.director.look_at(one.id)
    context.reply(screens.in_private(context.bot.username, bool(entered), context.words))


def _group(context: Context) -> Group:
    if context.group is None or context.is_direct:  # A channel's correspondents never see each other.
        raise Refused("championship-in-groups")
    return context.group


async def _bring_down(context: Context, group: Group) -> bool:
    """Says whether the group has a championship."""
    championships = context.services.championships
    if one := await championships.in_group(group.id):
        board = await context.services.championship_boards.thread_of(one)
        is_theirs = context.player.id in (one.organiser, *one.entrants)
        await championships.change(one.id, lambda _: None, posting_in(context.thread if is_theirs else board))
    return one is not None


async def new_tap(context: Context, button: callbacks.NewChampionship) -> CallbackAnswer:
    if button.kind not in context.games:
        raise Refused("button-unknown")
    if await _bring_down(context, _group(context)):
        raise Refused("championship-one-at-a-time")
    group, organiser = await learn_whom_it_serves(context, _group(context)), await register(context)
    await context.services.championships.open(button.kind, organiser, group, posting_in(context.thread))
    await context.close_menu()
    return _welcome(context, actions.is_knockout(context.games[button.kind].rules))


async def _tapped(context: Context, button: callbacks.AtChampionship) -> Championship:
    one = await context.services.championships.get(button.championship)
    if context.group is None or context.group.id != one.group_id:
        raise Refused("button-unknown")
    actions.require_open(one)
    return one


async def _require_organiser(context: Context, one: Championship) -> None:
    if context.player.id != one.organiser and not await context.is_admin():
        raise Refused("championship-organiser-only")


async def enter_tap(context: Context, button: callbacks.Enter) -> CallbackAnswer:
    one = await _tapped(context, button)
    actions.require_sign_up(one)  # Nothing is stored on someone who is too late.
    await context.services.championships.enter(one.id, await register(context))
    return _welcome(context, one.is_knockout)


def _welcome(context: Context, is_knockout: bool) -> CallbackAnswer:
    if is_knockout and not context.player.settings.reachable:
        return CallbackAnswer(context.words("championship-entered-unreachable"), alert=True)
    return CallbackAnswer(context.words("championship-entered"))


async def deals_tap(context: Context, button: callbacks.SetDeals) -> CallbackAnswer:
    await _require_organiser(context, one := await _tapped(context, button))
    await context.services.championships.change(one.id, partial(actions.set_deals, deals=button.deals))
    return CallbackAnswer(context.words("championship-deals", count=button.deals))


async def start_tap(context: Context, button: callbacks.StartChampionship) -> None:
    await _require_organiser(context, one := await _tapped(context, button))
    await context.services.championships.start(one.id, _group(context), context.player.id)


async def withdraw_tap(context: Context, button: callbacks.Withdraw) -> CallbackAnswer | None:
    one, player = await _tapped(context, button), context.player.id
    if player not in bracket.still_in(one):
        raise Refused("championship-not-in")
    if one.stage is Stage.SIGN_UP:
        return await _withdraw(context, one)
    confirm = callbacks.ConfirmWithdraw(one.id, player)
    context.ask(partial(context.reply, screens.question("ask-forfeit", player, confirm, context.chat_words)))
    return None


async def offer_withdrawal(context: Context) -> bool:
    """For `/leave` from someone at no table. Says whether they are in this group's championship."""
    one = context.group and await context.services.championships.in_group(context.group.id)
    if not (one and context.player.id in bracket.still_in(one)):
        return False
    if answer := await withdraw_tap(context, callbacks.Withdraw(one.id)):
        context.say(answer.text)
    return True


async def confirm_withdraw_tap(context: Context, button: callbacks.ConfirmWithdraw) -> CallbackAnswer:
    if button.player != context.player.id:
        raise Refused("not-your-question")
    await context.close_menu()
    return await _withdraw(context, await _tapped(context, button))


async def _withdraw(context: Context, one: Championship) -> CallbackAnswer:
    await context.services.championships.change(one.id, partial(actions.withdraw, player=context.player.id))
    return CallbackAnswer(context.words("championship-withdrawn"))


async def call_off_tap(context: Context, button: callbacks.CallOff) -> None:
    await _require_organiser(context, one := await _tapped(context, button))
    key = "ask-call-off" if one.stage is Stage.SIGN_UP else "ask-call-off-running"
    confirm = callbacks.ConfirmCallOff(one.id, int(one.stage is Stage.RUNNING))
    context.ask(partial(context.reply, screens.question(key, context.player.id, confirm, context.chat_words)))


async def confirm_call_off_tap(context: Context, button: callbacks.ConfirmCallOff) -> CallbackAnswer | None:
    """A question that was asked before the start did not say what it costs now."""
    await _require_organiser(context, one := await _tapped(context, button))
    await context.close_menu()
    if one.stage is Stage.RUNNING and not button.is_running:
        await call_off_tap(context, callbacks.CallOff(one.id))
        return None
    await context.services.championships.change(one.id, partial(actions.cancel, by=context.player.id))
    return CallbackAnswer(context.words("championship-cancelled"))


async def ready_tap(context: Context, button: callbacks.Ready) -> CallbackAnswer | None:
    table = await tapped_table(context, button.table)
    await context.tables.change(table.id, partial(matches.report, player=context.player.id))
    is_waiting = (await context.tables.get(table.id)).status is Status.LOBBY
    return CallbackAnswer(context.words("match-ready")) if is_waiting else None
