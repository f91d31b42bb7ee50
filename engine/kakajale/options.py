"""A table's choices, and the titles it carries from the last deal."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.interface import check_option, is_seat

PLAYERS = range(3, 13)
DECKS = (40, 48, 52)
PACKS = (1, 2, 3)


class Title(StrEnum):
    PRESIDENT = "president"
    VICE_PRESIDENT = "vice-president"
    HERRIA = "herria"
    KAKA = "kaka"
    KAKAJALE = "kakajale"


def title_for(place: int, players: int) -> Title:
    """K12. Places count from 0."""
    if place == 0:
        return Title.PRESIDENT
    if place == players - 1:
        return Title.KAKAJALE
    if players > 3 and place == 1:
        return Title.VICE_PRESIDENT
    if players > 3 and place == players - 2:
        return Title.KAKA
    return Title.HERRIA


class Options(NamedTuple):
    players: int
    deck: int
    packs: int
    reentry: bool
    previous: tuple[int | None, ...] | None

    def title(self, seat: int) -> Title | None:
        """The title a seat brings to this deal: none in a first deal, Herria for a newcomer."""
        if self.previous is None:
            return None
        if seat not in self.previous:
            return Title.HERRIA
        return title_for(self.previous.index(seat), len(self.previous))


def checked_options(
    players: int, deck: int, packs: int | None, reentry: bool, previous: Sequence[int | None] | None
) -> Options:
    check_option("players", players, PLAYERS)
    check_option("deck", deck, DECKS)
    if packs is None:
        packs = 1 if players <= 6 else 2
    check_option("packs", packs, PACKS)
    check_option("reentry", reentry, (True, False))
    return Options(players, deck, packs, reentry, _checked_previous(previous, players))


def _checked_previous(previous: Sequence[int | None] | None, players: int) -> tuple[int | None, ...] | None:
    if previous is None:
        return None
    if not isinstance(previous, Sequence) or len(previous) not in PLAYERS:
        raise ValueError("previous must list the last deal's 3 to 12 players")
    seats = [seat for seat in previous if seat is not None]
    if not all(is_seat(seat, players) for seat in seats) or len(set(seats)) < len(seats):
        raise ValueError("previous must name present seats, each once, or None")
    return tuple(previous)
