"""What is kept on a player, and what they can do about it."""

from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.screen import Screen, button, button_row, paragraphs
from telebot.store.models import Player


def overview(player: Player, words: Words) -> Screen:
    if not player.id:
        return Screen(paragraphs(words("privacy-nothing"), words("privacy-kept")))
    text = paragraphs(words("privacy-kept"), words("rank-hidden" if player.hidden else "privacy-listed"))
    hide = button(words("button-show" if player.hidden else "button-hide"), callbacks.Hide(1 - player.hidden))
    erase = button(words("button-erase"), callbacks.AskErase())
    return Screen(text, [button_row(words, callbacks.Export()), [hide], [erase]])


def erase_question(player: Player, words: Words) -> Screen:
    """Confirm names the player, so that an old one cannot erase whoever they have become since."""
    confirm = button(words("button-confirm"), callbacks.Erase(player.id))
    cancel = button(words("button-cancel"), callbacks.PrivacyMenu())
    # Cancel goes last, where Erase was, so that a double tap erases nothing.
    return Screen(words("privacy-erase-question"), [[confirm], [cancel]])
