"""What a page may send. None of it names a seat or a player."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

_Number = Annotated[int, Field(ge=0, lt=2**31)]
_Word = Annotated[str, Field(max_length=16)]


class Hello(BaseModel, strict=True):
    type: Literal["hello"]
    init_data: str = Field(alias="initData", repr=False)
    table: _Number | None = None
    tableless: bool = False  # It has been turned away from one, and wants only to hear of its player's own.
    page: _Word = ""  # the same on each of one page's sockets


class Shown(BaseModel, strict=True):
    """The player has that frame before their eyes."""

    type: Literal["shown"]
    frame: _Number


class Move(BaseModel, strict=True):
    """It counts only for the decision that it was made at, so it is safe to send again."""

    type: Literal["move"]
    game: _Number
    step: _Number
    move: _Word = Field(repr=False)
    confirmed: bool = False


class PlayAgain(BaseModel, strict=True):
    type: Literal["again"]
    game: _Number  # the one that is over


class Sequel(BaseModel, strict=True):
    """One of the ways on that a finished game offers."""

    type: Literal["sequel"]
    game: _Number
    index: _Number


class Relieve(BaseModel, strict=True):
    """Hands the seat that was idle at that decision to a bot."""

    type: Literal["relieve"]
    game: _Number
    step: _Number


class Shout(BaseModel, strict=True):
    type: Literal["shout"]
    shout: _Word


class Plain(BaseModel, strict=True):
    type: Literal["ping", "hint", "resume", "unqueue", "rated"]


Request = Shown | Move | PlayAgain | Sequel | Relieve | Shout | Plain
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
