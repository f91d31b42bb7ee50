"""Pop-ups that show a player their hand. They are plain text, 200 characters at most."""

import engine
from telebot.runtime.translations import Words
from telebot.screens.game import Games, ScreenGame
from telebot.screens.public_table import PublicTable
from telebot.screens.screen import POPUP_LIMIT, length, paragraphs


def with_hand(game: ScreenGame, view: engine.View, words: Words, message: str = "", after: str = "") -> str:
    """Gives up its airy layout, never a fact, when the hand is large."""
    screens = game.screens
    groups = screens.hand(view, words) or [words("no-cards")]
    order = screens.ORDER_KEY and words(screens.ORDER_KEY)
    airy = paragraphs(message, [words("your-cards"), "  ·  ".join(groups)], after, order)
    if length(airy) <= POPUP_LIMIT:
        return airy
    tight = "\n".join(filter(None, (message, "  ".join(groups), after)))
    return tight if length(tight) <= POPUP_LIMIT else tight.replace("  ", " ")


def my_cards(table: PublicTable, view: engine.View, has_moved: bool, words: Words) -> str:
    news = "" if has_moved else table.game.screens.private_news(view, words)
    return with_hand(table.game, view, words, "" if news else whose_turn(table, view, words), news)


def whose_turn(table: PublicTable, view: engine.View, words: Words) -> str:
    if table.public.turn == view.seat:
        return f"{words('your-turn')} {table.game.screens.prompt(table.public, words)}"
    return words("turn", name=table.names[table.public.turn])


def too_late(table: PublicTable, view: engine.View, words: Words) -> str:
    return with_hand(table.game, view, words, f"{words('too-late')} {whose_turn(table, view, words)}")


def illegal(table: PublicTable, view: engine.View, reason: str, words: Words) -> str:
    why = words(f"illegal-{reason}")
    if reason == "not_your_turn":
        why += " " + whose_turn(table, view, words)
    elif reason in ("too_low", "wrong_count", "count_is_set", "not_enough_cards"):
        why += " " + table.game.screens.prompt(table.public, words)
    return with_hand(table.game, view, words, why)


def confirm_on_board(warning: str, words: Words) -> str:
    return f"⚠️ {words(f'warning-{warning}')}\n\n{words('tap-again')}"


def hint(games: Games, kind: str, view: engine.View, move: str, reason: str, words: Words) -> str:
    label = games[kind].screens.move_label(move, words, view.public)
    return paragraphs([f"💡 {label}", words(f"hint-{kind}-{reason}")], words("hinted-unrated"))
