"""What is kept on a player, and what they can do about it."""

from collections.abc import Sequence

from telebot.features.base import Remnant
from telebot.features.ranks.screens import Hide
from telebot.runtime.translations import Words
from telebot.screens.callbacks import Callback
from telebot.screens.screen import Screen, button, button_row, paragraphs, quote
from telebot.store.models import Player


class PrivacyMenu(Callback, prefix="privacy"): ...


class Export(Callback, prefix="export"): ...


class AskErase(Callback, prefix="erasing"): ...


class Erase(Callback, prefix="erase"):
    player: int


def all_that_is_left(remnants: Sequence[Remnant], words: Words) -> str:
    """Is for someone who has no data."""
    if len(remnants) > 1:
        return " ".join([words("privacy-only-hashes"), *(words(one.also) for one in remnants)])
    return words(remnants[0].alone if remnants else "privacy-nothing")


def overview(player: Player, banned: bool, remnants: Sequence[Remnant], words: Words) -> Screen:
    kept = paragraphs([words("privacy-kept"), quote([words("privacy-details")], folded=True)])
    if not player.id:
        return Screen(paragraphs(all_that_is_left(remnants, words), kept))
    export, erase = (
        button_row(words, Export()),
        [button(words("button-erase"), AskErase())],
    )
    if banned:
        return Screen(paragraphs(kept, words("privacy-banned")), [export, erase])
    text = paragraphs(kept, words("rank-hidden" if player.hidden else "privacy-listed"))
    hide = button(words("button-show" if player.hidden else "button-hide"), Hide(1 - player.hidden))
    return Screen(text, [export, [hide], erase])


def erase_question(player: Player, banned: bool, words: Words) -> Screen:
    """Confirm names the player, so that an old one cannot erase whoever they have become since."""
    confirm = button(words("button-confirm"), Erase(player.id))
    cancel = button(words("button-cancel"), PrivacyMenu())
    text = paragraphs(words("privacy-erase-question"), words("privacy-ban-stays") if banned else "")
    # Cancel goes last, where Erase was, so that a double tap erases nothing.
    return Screen(text, [[confirm], [cancel]])


def erased(banned: bool, remnants: Sequence[Remnant], words: Words) -> Screen:
    done = words("privacy-erased-banned" if banned else "privacy-erased")
    return Screen(paragraphs(done, *(words(one.also) for one in remnants)))
