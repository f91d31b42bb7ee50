"""All that a board may be drawn from. There is no way from here to anyone's cards."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from telebot.runtime.translations import Words
from telebot.screens.game import Games, ScreenGame
from telebot.screens.screen import Button, Screen
from telebot.screens.story import Story
from telebot.tables.public import Act, Note, Reason, Seat, Status, TableSettings


class Person(NamedTuple):
    name: str
    telegram_id: int | None


class PublicRematch(NamedTuple):
    asker: str  # the first
    called: tuple[Person, ...]  # all the others at the table
    missing: tuple[str, ...]  # those of them who have yet to ask
    is_overdue: bool
    is_rated: bool = True


class Postscript(NamedTuple):
    """What features add to the end of a game."""

    news: Sequence[Sequence[str]] = ()  # ever shorter ways to tell it, since a caption may be too short
    lines: Sequence[str] = ()
    game_buttons: Sequence[Button] = ()  # about that game
    player_buttons: Sequence[Button] = ()  # about whoever taps them
    beside: Mapping[int, str] = {}  # by seat: a few characters of HTML for its line of the podium


class Sequel(NamedTuple):
    """Something to go on to from a finished game."""

    label: str
    open: Callable[[], Awaitable[int]]  # gives the id of its table


class Look:
    """How a format's table is shown. This is the ordinary one: None and "" leave a screen as it is."""

    LEAVE_QUESTION = ""  # the key of what to ask before anyone leaves an unfinished table
    STOP_QUESTION = ""
    AGAIN_LABEL = "button-again"  # on the live table

    def name(self, usual: str, words: Words) -> str:
        """Gives the table's name, as plain text."""
        return usual

    def progress(self, table: "PublicTable") -> str:
        """Stands in the heading, in place of the game's number."""
        return ""

    def lobby(self, table: "PublicTable", words: Words) -> Screen | None:
        return None

    def introduction(self, words: Words) -> str:
        """Is shown to a solo player until their first move."""
        return ""

    def guidance(self, table: "PublicTable", words: Words) -> str:
        """Tells the player what to do now, as plain text, in place of any other lesson."""
        return ""

    def aftermath(self, table: "PublicTable", words: Words) -> list[str] | None:
        """Stands under a finished game, in place of the tally."""
        return None

    def end_buttons(
        self, table: "PublicTable", usual: list[list[Button]], words: Words
    ) -> list[list[Button]]:
        return usual

    def sequels(self, table: "PublicTable", words: Words) -> Sequence[Sequel]:
        """Gives what the live table offers under a finished game, the likeliest first."""
        return ()

    def closed(self, table: "PublicTable", words: Words) -> Screen | None:
        return None

    def live_tally(self, words: Words) -> tuple[str, list[tuple[str, str]]] | None:
        """Gives the live table's heading and rows under a finished game, as plain text."""
        return None

    def live_line(self, table: "PublicTable", words: Words) -> str:
        """Tells the live table what comes next, while nobody is on turn."""
        return ""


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
    notes: tuple[Note, ...]
    noted: Mapping[int, str]  # the name of each note's player
    new_settings: tuple[str, ...]
    seconds_left: float
    time_out_at: float
    called: tuple[Person, ...]  # to be mentioned, as a deal starts
    reminded: Person | None
    tally: tuple[tuple[str, int, int], ...]  # (name, times first, times last)
    look: Look = Look()
    is_directed: bool = False
    is_at_break: bool = False
    has_room: bool = False  # a Join would be taken from somebody new, or from the one challenged
    is_idle: bool = False  # the others may hand the seat on turn to a bot
    has_turned_rated: bool = False  # since its friendly game ended
    yet_to_agree: tuple[str, ...] = ()  # to rated games, which somebody at a friendly table has asked for
    ruled_out: Collection[Act] = ()  # by its format, for everyone
    rematch: PublicRematch | None = None
    game_id: int = 0
    awards: tuple[tuple[str, str], ...] = ()  # (name, achievement): the public ones of the game just over
    postscript: Postscript = Postscript()
    is_copy: bool = False  # of a group's board, in the private chat of someone who holds no cards
    offers: Sequence[Button] = ()  # features' buttons for those about to play
    # Only where there is a live table.
    live_url: str = ""
    live_link: str = ""  # leads there from a group
    first_unshown: int | None = None  # the first event that the group's board has yet to tell

    @property
    def game(self) -> ScreenGame:
        return self.games[self.kind]

    @property
    def story(self) -> Story:
        return Story(self.game.screens, self.public, self.names, self.notes, self.noted, self.step)
