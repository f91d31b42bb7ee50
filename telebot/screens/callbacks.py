"""One class for each kind of button. Its data is the prefix and then the fields, joined by colons.

Buttons outlive releases in people's chats, so a prefix keeps its meaning and its fields.
"""

import re
from dataclasses import dataclass
from typing import ClassVar, Self, dataclass_transform, get_type_hints

# Anyone can forge a button's data, so it must fit the fields exactly.
_PATTERNS = {int: ":([0-9]{1,9})", str: r":([\w#-]{1,32})"}


@dataclass_transform()
class Callback:
    prefix: ClassVar[str]
    pattern: ClassVar[re.Pattern[str]]
    may_deal: ClassVar[bool]  # and so put a new game's moves under the finger
    _types: ClassVar[list[type]]

    def __init_subclass__(cls, prefix: str = "", may_deal: bool = False) -> None:
        dataclass(cls)
        cls.may_deal = may_deal
        cls.prefix, cls._types = prefix, [one for one in get_type_hints(cls).values() if one in _PATTERNS]
        cls.pattern = re.compile(prefix + "".join(map(_PATTERNS.__getitem__, cls._types)) + r"\Z", re.ASCII)

    def pack(self) -> str:
        return ":".join((self.prefix, *map(str, vars(self).values())))

    @classmethod
    def unpack(cls, match: re.Match[str]) -> Self:
        return cls(*(convert(text) for convert, text in zip(cls._types, match.groups(), strict=True)))


class AtTable(Callback):
    table: int


class Move(AtTable):
    """It counts only for the decision that it was drawn for."""

    game_number: int
    step: int
    key: str


# Those with no fields of their own, as a list.
# fmt: off
class BoardMove(Move, prefix="m"): ...
class PanelMove(Move, prefix="p"): ...
class ConfirmMove(Move, prefix="c"): ...
class CancelMove(AtTable, prefix="cancel"): ...
class Hint(AtTable, prefix="hint"): ...
class MyCards(AtTable, prefix="hand"): ...
class MyPanel(AtTable, prefix="panel"): ...
class Start(AtTable, prefix="start", may_deal=True): ...
class Join(AtTable, prefix="join"): ...
class JoinFriendly(AtTable, prefix="sit"): ...
class Leave(AtTable, prefix="leave"): ...
class Resume(AtTable, prefix="resume"): ...
class Stop(AtTable, prefix="stop"): ...
class Crib(AtTable, prefix="crib"): ...
class Rules(AtTable, prefix="teach"): ...
class OpenTable(AtTable, prefix="open"): ...
class Unqueue(AtTable, prefix="unqueue"): ...
class PickGame(Callback, prefix="games"): ...
# fmt: on


class HandMove(AtTable, prefix="h"):
    """It counts for whichever turn the board shows, while the hand is the one that it was drawn for."""

    game_number: int
    deal: int
    plays: int
    key: str


class ConfirmStop(AtTable, prefix="stopping"):
    game_number: int
    loses: int  # whether the question said so


class Dismiss(AtTable, prefix="dismiss"):
    player: int  # who was asked; 0 for someone unknown to us


class ConfirmLeave(AtTable, prefix="leaving"):
    game_number: int
    player: int


Confirmation = ConfirmStop | ConfirmLeave


class NewTable(Callback, prefix="new", may_deal=True):
    kind: str


class Resize(AtTable, prefix="size"):
    change: str  # "-1", "0" or "1"


class SetFriendly(AtTable, prefix="friendly"):
    is_friendly: int


class Relieve(AtTable, prefix="relieve"):
    game_number: int
    step: int


class PlayAgain(AtTable, prefix="again", may_deal=True):
    after_game: int


class RulesPage(Callback, prefix="rules"):
    kind: str
    page: int = 1
    table: int = 0


class WelcomeLanguage(Callback, prefix="greet"):
    language: str


class SetLanguage(Callback, prefix="language"):
    scope: str
    language: str


class SettingsMenu(Callback, prefix="settings"):
    scope: str


class SettingMenu(Callback, prefix="setting"):
    scope: str
    name: str


class SetSetting(Callback, prefix="set"):
    scope: str
    name: str
    value: str


class OpenPrivate(Callback, prefix="private"):
    destination: str


MOVES = (Move, HandMove)
