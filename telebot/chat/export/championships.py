"""A player's part in championships."""

from telebot.contests import bracket
from telebot.contests.championship import Championship, Stage
from telebot.contests.championships import from_row
from telebot.ranks.export import Json, moment
from telebot.store import championships as store
from telebot.store.database import Session
from telebot.store.models import Group


def championships_of(session: Session, player: int) -> list[Json]:
    found = []
    for one in map(from_row, store.of_player(session, player, list(Stage))):
        group = session.get_one(Group, one.group_id)
        about = {"id": one.id, "group": group.title, "game": one.kind, "stage": one.stage}
        is_marked = one.champion == player == group.settings.champion
        found.append(about | _own_part(one, player) | {"wears_the_mark": is_marked})
    return found


def _own_part(one: Championship, player: int) -> Json:
    entered_at = one.entered_at.get(player)
    won = [match for match, winner in one.winners.items() if winner == player and one.is_knockout]
    return {
        "organiser": one.organiser == player,
        "number": one.entrants.index(player) + 1 if player in one.entrants else None,
        "entered_at": entered_at and moment(entered_at),
        "withdrew": player in one.withdrawn,
        "cancelled_it": one.cancelled_by == player,
        "rounds_won": [bracket.round_of(match) for match in won],
        "places": [places.index(player) + 1 if player in places else None for places in one.results],
        "champion": one.champion == player,
    }
