"""The hand panel: one player's cards and exactly their legal moves. It is also the solo screen."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

import engine
from telebot import pictures
from telebot.language import Words
from telebot.screens.board import heading, html_names, move_buttons, podium_picture, position
from telebot.screens.games import LOOKS
from telebot.screens.scene import Scene
from telebot.screens.screen import (
    CAPTION_LIMIT,
    Button,
    Screen,
    bold,
    button,
    paragraphs,
    rows_of,
    shown_length,
)
from telebot.tables.parts import Status


class Seated(NamedTuple):
    """What is one player's own."""

    view: engine.View
    has_moved: bool
    confirming: tuple[str, str] | None = None  # a move, and why it needs confirming


def solo_screen(scene: Scene, me: Seated, lessons: Sequence[str], pictured: bool, words: Words) -> Screen:
    teaching = [f"📘 <i>{words(f'lesson-{lesson}')}</i>" for lesson in lessons]
    on_turn = scene.public.turn == me.view.seat
    waiting = "" if on_turn else "⏳ " + words("turn", name=html_names(scene)[scene.public.turn])
    for most_events in (99, 6, 3, 1):
        text = paragraphs(position(scene, words, most_events), *teaching, waiting, *_own(scene, me, words))
        if shown_length(text) <= CAPTION_LIMIT:
            break
    buttons = _buttons(scene, me, words)
    if not me.confirming:
        rules = button(words("button-rules"), "teach", scene.table)
        buttons.append([button(words("button-hint"), "hint", scene.table), rules])
    fits = shown_length(text) <= CAPTION_LIMIT
    return Screen(text, buttons, _picture(scene, me, words) if pictured and fits else None)


def group_panel(scene: Scene, me: Seated, pictured: bool, words: Words) -> Screen:
    """It is redrawn only when the hand or the moves change, so it tells the position only on turn."""
    on_turn = scene.public.turn == me.view.seat
    situation = LOOKS[scene.kind].situation(scene.public, html_names(scene), words) if pictured else []
    text = paragraphs(
        _panel_heading(scene, words),
        situation,
        "" if on_turn else "⏳ " + words("panel-waiting"),
        *_own(scene, me, words),
    )
    return Screen(text, _buttons(scene, me, words), _picture(scene, me, words) if pictured else None)


def idle_panel(scene: Scene, pictured: bool, words: Words) -> Screen:
    text = paragraphs(_panel_heading(scene, words), words("panel-idle"))
    return Screen(
        text, (), podium_picture(scene, words) if pictured and scene.status is Status.OVER else None
    )


def choices(scene: Scene, moves: Sequence[str], words: Words) -> Screen:
    """The answer to a typed move that could mean several."""
    keys = [(LOOKS[scene.kind].move_label(move, scene.public, words), move) for move in moves]
    text = paragraphs(_panel_heading(scene, words), words("typed-which"))
    return Screen(text, move_buttons(scene, "p", rows_of(keys, 4)))


def confirmation(scene: Scene, view: engine.View, confirming: tuple[str, str], words: Words) -> Screen:
    """The answer to a typed move that needs confirming, where there may be no panel to ask on."""
    text = paragraphs(_panel_heading(scene, words), _confirmation(scene, view, confirming, words))
    return Screen(text, _buttons(scene, Seated(view, True, confirming), words))


def _panel_heading(scene: Scene, words: Words) -> list[str]:
    return [
        heading(scene, words),
        f"👥 {escape(scene.group_title, quote=False)}" if scene.group_title else "",
    ]


def _own(scene: Scene, me: Seated, words: Words) -> list[list[str]]:
    look, view = LOOKS[scene.kind], me.view
    hand = " · ".join(look.hand(view, words)) or words("no-cards")
    news = "" if me.has_moved else look.private_news(view, words)
    cards = [f"{words('your-cards')} {bold(hand)}", news, words(look.ORDER_KEY) if look.ORDER_KEY else ""]
    if me.confirming:
        return [cards, [_confirmation(scene, view, me.confirming, words)]]
    if scene.public.turn == view.seat:
        return [cards, [bold("▶️ " + words("your-turn")), look.prompt(scene.public, words)]]
    return [cards]


def _confirmation(scene: Scene, view: engine.View, confirming: tuple[str, str], words: Words) -> str:
    move, regret = confirming
    return f"⚠️ {bold(LOOKS[scene.kind].move_label(move, view.public, words))}\n{words(f'regret-{regret}')}"


def _buttons(scene: Scene, me: Seated, words: Words) -> list[Sequence[Button]]:
    if me.confirming:
        confirm = move_buttons(scene, "c", [[(words("button-confirm"), me.confirming[0])]])
        return [[button(words("button-cancel"), "cancel", scene.table)], *confirm]
    return move_buttons(scene, "p", LOOKS[scene.kind].panel_keys(me.view, words))


def _picture(scene: Scene, me: Seated, words: Words) -> Callable[[], bytes]:
    return partial(pictures.panel, scene.kind, me.view, scene.names, words)
