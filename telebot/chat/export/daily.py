"""What the deal of the day keeps on a player. Its cards are among their games."""

from telebot.ranks.export import Json
from telebot.runtime.dates import iso_date
from telebot.store import daily as store
from telebot.store.database import Session
from telebot.store.models import Player


def daily_deals_of(session: Session, player: Player) -> Json:
    spent = (store.spent_try(session, deal.day, player.telegram_id or 0) for deal in store.deals(session))
    return {
        "tries": [
            {
                "day": iso_date(one.day),
                "table": one.table_id,
                "ended": one.ended,
                "place": None if one.place is None else one.place + 1,
                "streak": one.streak,
            }
            for one in store.tries_of(session, player.id)
        ],
        "asked_in": [
            {"group": title, "day": iso_date(day)} for title, day in store.followed_by(session, player.id)
        ],
        "before_erasure": [{"day": iso_date(one.day), "keyed_hash": one.digest} for one in spent if one],
    }
