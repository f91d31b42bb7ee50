"""`/start`, and the links that lead from a group into the private chat."""

import re
from collections.abc import Awaitable, Callable

from telebot.chat.handlers import guide, hands, privacy, ranks, settings
from telebot.chat.services import Services
from telebot.chat.visit import Answer, Visit
from telebot.errors import Refused

_DESTINATIONS: dict[str, Callable[[Services, Visit], Awaitable[None]]] = {
    "settings": settings.settings_command,
    "rank": ranks.rank_command,
    "privacy": privacy.privacy_command,
}


async def start_command(services: Services, visit: Visit) -> None:
    if visit.group is not None:
        services.reply(visit, guide.welcome(services, visit))
    elif hand := re.fullmatch(r"hand_([0-9]{1,9})", visit.text):
        await hands.panel_link(services, visit, int(hand[1]))
    elif visit.text in _DESTINATIONS:
        await _DESTINATIONS[visit.text](services, visit)
    else:
        visit.player = await services.people.keep_player(visit.player, reachable=True)
        services.reply(visit, guide.welcome(services, visit))


async def private_tap(services: Services, visit: Visit, destination: str) -> Answer:
    if destination not in _DESTINATIONS:
        raise Refused("button-unknown")
    return Answer(url=services.deep_link(destination))
