"""Pop-ups that show a player their hand. They are plain text, 200 characters at most."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

import engine
from telebot.runtime.translations import Words
from telebot.screens.game import Games, ScreenGame
from telebot.screens.panel import OwnSeat, own_prompt
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import POPUP_LIMIT, length, paragraphs

_MOST_LISTED = 7


def with_hand(game: ScreenGame, view: engine.View, words: Words, message: str = "", *extras: str) -> str:
    """With a large hand it gives up its airy layout, then the last of the `extras`, but never one card.

    A hand that leaves no room for the `message` is left out whole.
    """
    screens = game.screens
    groups = screens.hand(view, words) or [words("no-cards")]
    order = screens.ORDER_KEY and words(screens.ORDER_KEY)
    airy = paragraphs(message, [words("your-cards"), "  ·  ".join(groups)], extras, order)
    if length(airy) <= POPUP_LIMIT:
        return airy
    hands = f"{words('your-cards')} {' · '.join(groups)}", " · ".join(groups), "·".join(groups)
    for kept in reversed(range(len(extras) + 1)):
        for hand in hands:
            if length(tight := paragraphs([message, hand, *extras[:kept]])) <= POPUP_LIMIT:
                return tight
    return message or tight


def my_cards(table: PublicTable, me: OwnSeat, words: Words, tips: Sequence[str] = ()) -> str:
    """Beside the hand, it has as much as will fit. Each of the `tips` is told only once, so they go first."""
    view = me.view
    hand = f"{words('your-cards')} {' · '.join(table.game.screens.hand(view, words))}"
    turn, tax = whose_turn(table, me, words), table.story.own_news(view, words)
    playable, passed = _playable(table, view, words), _passed(me, words)
    # The board says whose turn it is too, and nothing else tells of the tax.
    wanted = [*tips, turn, playable, tax, passed] if me.has_moved else [tax, *tips, turn, playable, passed]
    kept: list[str] = []
    for line in filter(None, wanted):
        if length(paragraphs([hand, *kept, line])) <= POPUP_LIMIT:
            kept.append(line)
    extras = [line for line in (playable, passed, tax, *tips) if line in kept]
    return with_hand(table.game, view, words, turn if turn in kept else "", *extras)


def _playable(table: PublicTable, view: engine.View, words: Words) -> str:
    """On a lead there are too many moves to list, and no need."""
    keys = table.game.screens.panel_keys(view, words)
    plays = [label for row in keys for label, move in row if move not in table.game.rules.CALLS]
    is_worth_it = len(plays) <= _MOST_LISTED or table.game.rules.may_pass(view.public)
    return words("you-can-play", moves=", ".join(plays)) if plays and is_worth_it else ""


def _passed(me: OwnSeat, words: Words) -> str:
    if me.will_pass:
        return ""
    return words("pass-is-queued") if me.has_queued else words("passed-for-you") if me.passes_made else ""


def whose_turn(table: PublicTable, me: OwnSeat, words: Words) -> str:
    if me.will_pass:
        return words("passing-for-you")
    if table.public.turn == me.view.seat:
        return f"{words('your-turn')} {own_prompt(table, me.view, words)}"
    return words("turn", name=table.names[table.public.turn])


def moved(game: ScreenGame, move: str, view: engine.View, was_passed: bool, words: Words) -> str:
    """A toast. `view` is the seat's after the move, and `was_passed` is about its turn before."""
    lines = [f"✔️ {game.screens.move_label(move, words)}"]
    if view.public.result is None:
        lines.append(
            f"{words('your-cards')} {' · '.join(game.screens.hand(view, words)) or words('no-cards')}"
        )
    told = paragraphs([*lines, words("passed-for-you")])
    fitting = (one for one in (told * was_passed, paragraphs(lines)) if 0 < length(one) <= POPUP_LIMIT)
    return next(fitting, lines[0])


def too_late(table: PublicTable, me: OwnSeat, words: Words) -> str:
    message = f"{words('too-late')} {whose_turn(table, me, words)}"
    return with_hand(table.game, me.view, words, message, _passed(me, words))


def illegal(table: PublicTable, me: OwnSeat, reason: str, words: Words) -> str:
    why = words(f"illegal-{reason}")
    if reason == "off_script":
        return paragraphs([why, table.look.guidance(table, words)])
    if me.will_pass:  # No other tap would have done either.
        why = whose_turn(table, me, words)
    elif reason == "not_your_turn":
        why += " " + whose_turn(table, me, words)
    elif reason in ("too_low", "wrong_count", "count_is_set", "not_enough_cards"):
        why += " " + own_prompt(table, me.view, words)
    return with_hand(table.game, me.view, words, why, _playable(table, me.view, words), _passed(me, words))


def confirm_on_board(warning: str, words: Words) -> str:
    return f"⚠️ {words(f'warning-{warning}')}\n\n{words('tap-again')}"


def _board_key(game: ScreenGame, view: engine.View, move: str, words: Words) -> str:
    """Gives the label of the key that makes this move with one tap, if there is one."""
    for label, key in chain(*game.screens.board_keys(view.public, words)):
        with suppress(engine.IllegalMove):
            if game.rules.read_key(view, key, None, False).move == move and move not in game.rules.CALLS:
                return label
    return ""


def hint(
    games: Games,
    kind: str,
    view: engine.View,
    move: str,
    reason: str,
    words: Words,
    is_rated: bool = True,
    on_board: bool = False,
) -> str:
    label = games[kind].screens.move_label(move, words, view.public)
    if on_board and (key := _board_key(games[kind], view, move, words)).lower() not in label.lower():
        label += f" ({key})"
    return paragraphs([f"💡 {label}", words(f"hint-{kind}-{reason}")], words("hinted-no-gain") * is_rated)
