"""All that a board may be drawn from. There is no way from here to anyone's cards."""

from typing import Any, NamedTuple

from telebot.screens.game import Games, ScreenGame
from telebot.screens.names import escape
from telebot.tables.public import Reason, Seat, Status, TableSettings


class Person(NamedTuple):
    name: str
    telegram_id: int | None


class StandingLine(NamedTuple):
    name: str
    points: int
    is_out: bool


class PublicFixture(NamedTuple):
    round_of: int
    deals: int
    played: int
    called: tuple[tuple[Person, bool], ...]  # those still seated, and whether each has turned up
    standings: tuple[StandingLine, ...]
    deadline: float  # of the call, or of the break
    is_at_break: bool
    is_forfeit: bool


class PublicRematch(NamedTuple):
    asker: str  # the first
    called: tuple[Person, ...]  # all the others at the table
    missing: tuple[str, ...]  # those of them who have yet to ask
    is_overdue: bool


class PublicTable(NamedTuple):
    """Names are tidy plain text."""

    games: Games
    id: int
    number: int
    kind: str
    solo: bool
    is_private: bool
    pictured: bool
    group_title: str
    status: Status
    reason: Reason | None
    settings: TableSettings
    weakened: bool  # its hard bots gave way to normal ones
    seats: tuple[Seat, ...]
    names: tuple[str, ...]  # by seat
    host: str
    challenged: Person | None
    waiting: tuple[str, ...]
    game_number: int
    step: int
    public: Any
    handovers: tuple[tuple[int, int, str], ...]  # (seat, event, name of whoever had it until then)
    new_settings: tuple[str, ...]
    notices: tuple[tuple[str, str], ...]  # (kind, name)
    seconds_left: float
    time_out_at: float
    called: tuple[Person, ...]  # to be mentioned, as a deal starts
    reminded: Person | None
    tally: tuple[tuple[str, int, int], ...]  # (name, times first, times last)
    fixture: PublicFixture | None = None
    rematch: PublicRematch | None = None
    is_daily: bool = False
    game_id: int = 0
    awards: tuple[tuple[str, str], ...] = ()  # (name, achievement): the public ones of the game just over
    # Only where there is a live table.
    live_url: str = ""
    live_link: str = ""  # leads there from a group
    first_unshown: int | None = None  # the first event that the group's board has yet to tell

    @property
    def game(self) -> ScreenGame:
        return self.games[self.kind]

    def name_at(self, seat: int, event: int) -> str:
        """HTML."""
        earlier = (name for held, until, name in self.handovers if held == seat and event < until)
        return escape(next(earlier, self.names[seat]))
