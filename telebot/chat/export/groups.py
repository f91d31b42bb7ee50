"""What groups keep on a player besides games: their honours, and their wish to hear of the next table."""

from telebot.ranks.export import Json, moment
from telebot.store import honours, next_game
from telebot.store.database import Session


def in_groups(session: Session, player: int) -> Json:
    return {
        "honours": [
            {
                "group": title,
                "contest": one.contest,
                "game": one.kind,
                "month": f"{one.month // 100}-{one.month % 100:02}",
                "won_at": moment(one.won_at),
                "figures": one.figures,
                "announced": one.announced,
            }
            for one, title in honours.of_player(session, player)
        ],
        "next_game_requests": [
            {"group": title, "expires_at": moment(one.expires_at)}
            for one, title in next_game.of_player(session, player)
        ],
    }
