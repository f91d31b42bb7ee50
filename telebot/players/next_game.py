"""Asking to hear of a group's next table, and the limits on that."""

from telebot.errors import Refused
from telebot.store import next_game as store
from telebot.store.database import Session
from telebot.store.export import last_table_id
from telebot.store.next_game import NextGameRequest
from telebot.store.ranks import lock_players

LASTS_SECONDS = 7 * 86_400
MOST_GROUPS, MOST_IN_A_GROUP = 20, 200


def ask(session: Session, group_id: int, player: int, now: float) -> None:
    """Asking again starts the week afresh."""
    if not lock_players(session, [player]):  # erased this instant
        return
    store.remove_expired(session, now)
    if request := store.find(session, group_id, player):
        request.expires_at, request.after_table = now + LASTS_SECONDS, last_table_id(session)
        return
    if len(store.of_player(session, player)) >= MOST_GROUPS:
        raise Refused("next-game-too-many", count=MOST_GROUPS)
    if store.count_in_group(session, group_id) >= MOST_IN_A_GROUP:
        raise Refused("next-game-group-full", count=MOST_IN_A_GROUP)
    until, after = now + LASTS_SECONDS, last_table_id(session)
    session.add(NextGameRequest(group_id=group_id, player_id=player, expires_at=until, after_table=after))


def restore(session: Session, request: NextGameRequest) -> None:
    """Its message did not go. They may have asked again meanwhile, or been erased."""
    if lock_players(session, [request.player_id]) and not store.find(
        session, request.group_id, request.player_id
    ):
        session.add(request)
