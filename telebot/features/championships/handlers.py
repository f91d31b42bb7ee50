"""Handles opening a championship, signing up, starting, withdrawing and cancelling."""

from functools import partial

from telebot.chat.context import Context
from telebot.chat.delivery.answers import CallbackAnswer
from telebot.chat.handlers import leaving
from telebot.chat.handlers.finding import likeliest, tapped_table
from telebot.chat.handlers.opening import learn_whom_it_serves
from telebot.errors import Refused
from telebot.features.championships import bracket, screens
from telebot.features.championships import championship as actions
from telebot.features.championships.board import ChampionshipBoard
from telebot.features.championships.championship import Championship, Stage
from telebot.features.championships.director import Director
from telebot.features.championships.fixture import report
from telebot.features.championships.match_screens import Ready
from telebot.features.championships.screens import (
    AtChampionship,
    CallOff,
    ConfirmCallOff,
    ConfirmWithdraw,
    Enter,
    NewChampionship,
    SetDeals,
    StartChampionship,
    Withdraw,
)
from telebot.features.championships.service import Championships
from telebot.store.models import Group
from telebot.tables.public import Status


class Handlers:
    def __init__(self, championships: Championships, director: Director, board: ChampionshipBoard) -> None:
        self._championships, self._director, self._board = championships, director, board

    async def command(self, context: Context) -> None:
        if context.group is None:
            await self._in_private(context)
        elif not await self._bring_down(context, _group(context)):
            context.reply(screens.pick_game(context.games, context.chat_words))

    async def _in_private(self, context: Context) -> None:
        """Having come here, they can play their matches here, and one may be waiting for that."""
        own = await self._championships.of_player(context.player.id)
        entered = [one for one in own if one.is_knockout and context.player.id in bracket.still_in(one)]
        if not context.player.id:
            context.player = await context.players.save(context.player, reachable=True)
        for one in entered:
            self._director.look_at(one.id)
        context.reply(screens.in_private(context.bot.username, bool(entered), context.words))

    async def _bring_down(self, context: Context, group: Group) -> bool:
        """Says whether the group has a championship."""
        if one := await self._championships.in_group(group.id):
            board = await self._board.thread_of(one)
            is_theirs = context.player.id in (one.organiser, *one.entrants)
            await self._championships.change(
                one.id,
                lambda _: None,
                await self._board.posting_in(context.thread if is_theirs else board, one),
            )
        return one is not None

    async def new_tap(self, context: Context, button: NewChampionship) -> CallbackAnswer:
        if button.kind not in context.games:
            raise Refused("button-unknown")
        if await self._bring_down(context, _group(context)):
            await context.close_menu()
            return CallbackAnswer(context.words("championship-one-at-a-time"))
        group, organiser = await learn_whom_it_serves(context, _group(context)), await context.register()
        await self._championships.open(
            button.kind, organiser, group, await self._board.posting_in(context.thread)
        )
        await context.close_menu()
        return _welcome(context, actions.is_knockout(context.games[button.kind].rules))

    async def _tapped(self, context: Context, button: AtChampionship) -> Championship:
        one = await self._championships.get(button.championship)
        if context.group is None or context.group.id != one.group_id:
            raise Refused("button-unknown")
        actions.require_open(one)
        return one

    async def enter_tap(self, context: Context, button: Enter) -> CallbackAnswer:
        one = await self._tapped(context, button)
        actions.require_sign_up(one)  # Nothing is stored on someone who is too late.
        await self._championships.enter(one.id, await context.register())
        return _welcome(context, one.is_knockout)

    async def deals_tap(self, context: Context, button: SetDeals) -> CallbackAnswer:
        await _require_organiser(context, one := await self._tapped(context, button))
        await self._championships.change(one.id, partial(actions.set_deals, deals=button.deals))
        return CallbackAnswer(context.words("championship-deals", count=button.deals))

    async def start_tap(self, context: Context, button: StartChampionship) -> None:
        await _require_organiser(context, one := await self._tapped(context, button))
        await self._championships.start(one.id, _group(context), context.player.id)

    async def withdraw_tap(self, context: Context, button: Withdraw) -> CallbackAnswer | None:
        one, player = await self._tapped(context, button), context.player.id
        if player not in bracket.still_in(one):
            raise Refused("championship-not-in")
        if one.stage is Stage.SIGN_UP:
            return await self._withdraw(context, one)
        confirm = ConfirmWithdraw(one.id, player)
        context.ask(partial(context.reply, screens.question("ask-forfeit", player, confirm, context.words)))
        return None

    async def leave_command(self, context: Context) -> None:
        """From an entrant who is at no unfinished table, `/leave` is about the championship."""
        one, player = (
            context.group and await self._championships.in_group(context.group.id),
            context.player.id,
        )
        mine = await likeliest(
            context, [table for table in await context.tables_here() if player in table.people]
        )
        if not (one and player in bracket.still_in(one)) or any(map(leaving.is_unfinished, mine)):
            await leaving.leave_command(context)
        elif answer := await self.withdraw_tap(context, Withdraw(one.id)):
            context.say(answer.text)

    async def confirm_withdraw_tap(self, context: Context, button: ConfirmWithdraw) -> CallbackAnswer:
        if button.player != context.player.id:
            raise Refused("not-your-question")
        await context.close_menu()
        return await self._withdraw(context, await self._tapped(context, button))

    async def _withdraw(self, context: Context, one: Championship) -> CallbackAnswer:
        await self._championships.change(one.id, partial(actions.withdraw, player=context.player.id))
        return CallbackAnswer(context.words("championship-withdrawn"))

    async def call_off_tap(self, context: Context, button: CallOff) -> None:
        await _require_organiser(context, one := await self._tapped(context, button))
        key = "ask-call-off" if one.stage is Stage.SIGN_UP else "ask-call-off-running"
        confirm = ConfirmCallOff(one.id, int(one.stage is Stage.RUNNING))
        context.ask(
            partial(context.reply, screens.question(key, context.player.id, confirm, context.chat_words))
        )

    async def confirm_call_off_tap(self, context: Context, button: ConfirmCallOff) -> CallbackAnswer | None:
        """A question that was asked before the start did not say what it costs now."""
        await _require_organiser(context, one := await self._tapped(context, button))
        await context.close_menu()
        if one.stage is Stage.RUNNING and not button.is_running:
            await self.call_off_tap(context, CallOff(one.id))
            return None
        await self._championships.change(one.id, partial(actions.cancel, by=context.player.id))
        return CallbackAnswer(context.words("championship-cancelled"))


def _group(context: Context) -> Group:
    if context.group is None or context.is_direct:  # A channel's correspondents never see each other.
        raise Refused("championship-in-groups")
    return context.group


async def _require_organiser(context: Context, one: Championship) -> None:
    if context.player.id != one.organiser and not await context.is_admin():
        raise Refused("championship-organiser-only")


def _welcome(context: Context, is_knockout: bool) -> CallbackAnswer:
    if is_knockout and not context.player.settings.reachable:
        label = context.chat_words("button-play-private")
        return CallbackAnswer(context.words("championship-entered-unreachable", button=label), alert=True)
    return CallbackAnswer(context.words("championship-entered"))


async def ready_tap(context: Context, button: Ready) -> CallbackAnswer | None:
    table = await tapped_table(context, button.table)
    await context.tables.change(table.id, partial(report, player=context.player.id))
    is_waiting = (await context.tables.get(table.id)).status is Status.LOBBY
    return CallbackAnswer(context.words("match-ready")) if is_waiting else None
