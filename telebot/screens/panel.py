"""The hand panel: one player's cards and exactly their legal moves. It is also the solo screen."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

import engine
from telebot import pictures
from telebot.runtime.translations import Words
from telebot.screens.board import heading, html_names, move_buttons, podium_picture, recent_events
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
    text = _fitted(scene, [heading(scene, words)], [*teaching, *_own(scene, me, words), waiting], words)
    buttons = _buttons(scene, me, words)
    if not me.confirming:
        rules = button(words("button-rules"), "teach", scene.table)
        buttons.append([button(words("button-hint"), "hint", scene.table), rules])
    fits = shown_length(text) <= CAPTION_LIMIT
    return Screen(text, buttons, _picture(scene, me, words) if pictured and fits else None)


def group_panel(scene: Scene, me: Seated, pictured: bool, words: Words) -> Screen:
    """It is redrawn only when the hand or the moves change, so it tells the position only on turn."""
    above, own = _panel_heading(scene, words), _own(scene, me, words)
    if scene.public.turn == me.view.seat:
        text = _fitted(scene, above, own, words)
    else:
        text = paragraphs([*above, *own, "⏳ " + words("panel-waiting")])
    return Screen(text, _buttons(scene, me, words), _picture(scene, me, words) if pictured else None)


def _fitted(scene: Scene, above: list[str], below: list[str], words: Words) -> str:
    """Tight, so that a phone shows picture, text and buttons together. The oldest events give way first."""
    names = html_names(scene)
    summary = LOOKS[scene.kind].summary(scene.public, names, words)
    for most in (99, 4, 1):
        text = paragraphs([*above, *summary, recent_events(scene, names, words, most), *below])
        if shown_length(text) <= CAPTION_LIMIT:
            break
    return text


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


def _own(scene: Scene, me: Seated, words: Words) -> list[str]:
    look, view = LOOKS[scene.kind], me.view
    hand = " · ".join(look.hand(view, words)) or words("no-cards")
    news = "" if me.has_moved else look.private_news(view, words)
    lines = [f"{words('your-cards')} {bold(hand)}", news, words(look.ORDER_KEY) if look.ORDER_KEY else ""]
    if me.confirming:
        lines.append(_confirmation(scene, view, me.confirming, words))
    elif scene.public.turn == view.seat:
        lines.append(f"{bold('▶️ ' + words('your-turn'))} {look.prompt(scene.public, words)}")
    return lines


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
