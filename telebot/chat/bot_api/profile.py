"""Sets what Telegram shows of the bot itself: its descriptions and its picture."""

import logging
from collections.abc import Awaitable, Callable
from hashlib import sha256

from telegram import Bot, InputProfilePhotoStatic
from telegram.error import TelegramError

from telebot.pictures import avatar
from telebot.runtime.translations import LANGUAGES, words_in

log = logging.getLogger(__name__)

# The fingerprint of every text that a release has set. Any other text is the host's, so never remove one.
_OURS = {
    *("a29290e3e9fa", "8a7ff50444b1", "450ee7ed4cad"),
    *("1d24a013602c", "bae8c43af5b4", "c78ed67eaf07"),
    *("7b3630eb6d2d", "ab324b248095", "df549dfc4cfc"),
}

# The language is None for the default, which Telegram shows in every language that has no text of its own.
_Read = Callable[[str | None], Awaitable[str]]
_Write = Callable[[str, str | None], Awaitable[bool]]


async def set_profile(bot: Bot, default_language: str) -> None:
    """In the background, at each start. What fails is tried again at the next."""

    async def description(language: str | None) -> str:
        return (await bot.get_my_description(language)).description

    async def short_description(language: str | None) -> str:
        return (await bot.get_my_short_description(language)).short_description

    for key, read, write in (
        ("profile-description", description, bot.set_my_description),
        ("profile-short-description", short_description, bot.set_my_short_description),
    ):
        await _attempt(key, _describe(key, read, write, default_language))
    await _attempt("profile-picture", _set_picture(bot))


def fingerprint(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def is_ours(text: str) -> bool:
    """Whether this release, or an earlier one, wrote it."""
    return fingerprint(text) in _OURS


async def _attempt(part: str, work: Awaitable[None]) -> None:
    try:
        await work
    except TelegramError:
        log.warning("profile_not_set part=%s", part, exc_info=True)


async def _describe(key: str, read: _Read, write: _Write, default_language: str) -> None:
    """Right whether a language with no text of its own reads as the default or as empty."""
    texts = {language: words_in(language)(key) for language in LANGUAGES}
    default = await read(None)
    if default and not is_ours(default):
        for language in LANGUAGES:
            if is_ours(await read(language)):  # Ours would hide the host's from that language.
                await write("", language)
        return
    if default != texts[default_language]:
        await write(texts[default_language], None)
    for language, text in texts.items():
        if (shown := await read(language)) != text and (not shown or is_ours(shown)):
            await write(text, language)


async def _set_picture(bot: Bot) -> None:
    if not (await bot.get_user_profile_photos(bot.id, limit=1)).total_count:
        await bot.set_my_profile_photo(InputProfilePhotoStatic(avatar.FILE.read_bytes()))
