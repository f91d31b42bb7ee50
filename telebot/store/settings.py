"""What a player or a group has chosen, stored as JSON."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError, field_validator
from pydantic_core import PydanticUseDefault
from sqlalchemy import JSON, Dialect, TypeDecorator

from telebot.runtime.translations import LANGUAGES

Language = Annotated[str, Field(pattern=f"^({'|'.join(LANGUAGES)})$")]


class _Settings(BaseModel, frozen=True):
    """An unknown key is ignored and a bad value is the default, so no stored setting locks anyone out."""

    pictures: bool = True
    level: Literal["easy", "normal", "hard"] = "normal"
    house_rules: dict[str, Any] = {}
    open_skip: bool = False

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_default(cls, value: object, validate: Callable[[object], object]) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise PydanticUseDefault from None


class PlayerSettings(_Settings, frozen=True):
    language: Language | None = None
    group_language: Language | None = None  # of the group they last played in
    reachable: bool | None = None  # whether private messages arrive; None until known
    hand_place: Literal["group", "private"] = "group"
    # A stored "solo" was an earlier default rather than anyone's choice, so it reads as this one.
    auto_pass: Literal["always", "only-solo", "never"] = "always"
    turn_alert: Literal["late", "now", "never"] = "late"
    pace: Literal["slow", "normal", "fast"] = "normal"
    solo_seats: int = 4
    lessons: dict[str, str] = {}  # lesson -> the moment it was shown
    gone_from: tuple[int, ...] = ()  # groups that they have left or been removed from, until they are back
    # Learnt, for automatic passes: how long their last chosen ones took (None if tapped ahead of the turn),
    # and how often they have lately tapped Pass before an automatic one.
    pass_seconds: tuple[float | None, ...] = ()
    pass_hurry: int = Field(default=0, ge=0, le=10)


class GroupSettings(_Settings, frozen=True):
    language: Language = LANGUAGES[0]
    auto_pass: Literal["always", "never"] = "always"
    turn_seconds: int = Field(default=60, ge=1)
    # Learnt, not chosen. People write a channel's comments, and its direct messages, without joining.
    serves: Literal["members", "comments", "direct"] = "members"
    champion: int | None = None  # won, not chosen: the player who wears its mark


class SettingsColumn(TypeDecorator[_Settings]):
    impl, cache_ok = JSON, True

    def __init__(self, model: type[_Settings]) -> None:
        super().__init__()
        self.model = model

    def process_bind_param(self, value: _Settings | None, dialect: Dialect) -> object:
        return value and value.model_dump()

    def process_result_value(self, value: object, dialect: Dialect) -> _Settings:
        return self.model.model_validate(value if isinstance(value, dict) else {})
