"""What is kept on a player, and what they can do about it."""

from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.screen import Screen, button, button_row, paragraphs
from telebot.store.models import Player


def all_that_is_left(banned: bool, spent: bool) -> str:
    """The key of what to tell someone who has no data. A `spent` try is today's, from before an erasure."""
    if spent:
        return "privacy-only-both" if banned else "privacy-only-daily"
    return "privacy-only-ban" if banned else "privacy-nothing"


def overview(player: Player, banned: bool, spent: bool, words: Words) -> Screen:
    if not player.id:
        return Screen(paragraphs(words(all_that_is_left(banned, spent)), words("privacy-kept")))
    export, erase = (
        button_row(words, callbacks.Export()),
        [button(words("button-erase"), callbacks.AskErase())],
    )
    if banned:
        return Screen(paragraphs(words("privacy-kept"), words("privacy-banned")), [export, erase])
    text = paragraphs(words("privacy-kept"), words("rank-hidden" if player.hidden else "privacy-listed"))
    hide = button(words("button-show" if player.hidden else "button-hide"), callbacks.Hide(1 - player.hidden))
    return Screen(text, [export, [hide], erase])


def erase_question(player: Player, banned: bool, words: Words) -> Screen:
    """Confirm names the player, so that an old one cannot erase whoever they have become since."""
    confirm = button(words("button-confirm"), callbacks.Erase(player.id))
    cancel = button(words("button-cancel"), callbacks.PrivacyMenu())
    text = paragraphs(words("privacy-erase-question"), words("privacy-ban-stays") if banned else "")
    # Cancel goes last, where Erase was, so that a double tap erases nothing.
    return Screen(text, [[confirm], [cancel]])


def erased(banned: bool, spent: bool, words: Words) -> Screen:
    daily = words("privacy-daily-stays") if spent else ""
    if banned:
        return Screen(paragraphs(words("privacy-erased-banned"), words("privacy-ban-stays"), daily))
    return Screen(paragraphs(words("privacy-erased"), daily))
