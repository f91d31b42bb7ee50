"""What a feature is: one value with its handlers, its start and stop, its export and its erasure."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from sqlmodel import Session

from telebot.chat.contents import Entry
from telebot.chat.parts import Parts
from telebot.store.models import Player

Json = dict[str, Any]

_Feature = TypeVar("_Feature", bound="Feature")


class Remnant(NamedTuple):
    """What outlasts an erasure. Each is the key of a sentence that tells the player so."""

    alone: str  # when it is all that is kept
    also: str  # among others


class Feature(ABC):
    """Its constructor keeps the parts that it uses, and listens to the events that it wants.

    Export and erasure are required, so that "I store nothing" has to be said.
    """

    @abstractmethod
    def __init__(self, parts: Parts, features: "Features") -> None: ...

    def contents(self) -> Iterable[Entry]:
        """Lists its commands, buttons and links. They go before those of the features that it builds on."""
        return ()

    async def upgrade(self) -> None:
        """Brings its rows up to date, after the migrations and before any update is handled."""
        return

    async def start(self) -> None:
        """Is called just before updates are handled. Slow work belongs in a task."""
        return

    def stop(self) -> None:
        return

    @abstractmethod
    async def export(self, player: Player) -> Json:
        """Gives all that it keeps on the player, as keys of the file that they are sent."""

    async def withdraw(self, player: Player) -> None:
        """Is called as an erasure begins, before the player leaves their tables."""
        return

    @abstractmethod
    def erase(self, session: Session, player: Player) -> None:
        """Deletes all that it keeps on the player, in the transaction that blanks their row."""

    async def remnant(self, player: Player) -> Remnant | None:
        """Says whether it keeps anything on this Telegram id that an erasure leaves."""
        return None


class Features:
    """The bot's, each built after those that it builds on."""

    def __init__(self, kinds: Iterable[type[Feature]], parts: Parts) -> None:
        self._built: list[Feature] = []
        for kind in kinds:
            self._built.append(kind(parts, self))

    def __iter__(self) -> Iterator[Feature]:
        return iter(self._built)

    def get(self, kind: type[_Feature]) -> _Feature:
        for feature in self._built:
            if isinstance(feature, kind):
                return feature
        raise LookupError(f"{kind.__name__} must be listed before what builds on it")

    def contents(self) -> list[Entry]:
        return [entry for feature in reversed(self._built) for entry in feature.contents()]
