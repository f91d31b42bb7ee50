"""The schema of the ranks: each game's results, and running totals so that no read adds anything up."""

from enum import StrEnum

from sqlalchemy import JSON, Double, Index, false
from sqlmodel import Field, SQLModel

# A rating's scope is a group's id or one of these.
OVERALL, AGAINST_BOTS = 0, -1


class Limit(StrEnum):
    """Why a game did not move a rating as the model would have."""

    HINTED = "hinted"
    STAND_IN = "stand-in"
    LATECOMER = "latecomer"
    UNPLAYED = "unplayed"
    PROVISIONAL = "provisional"
    NEWCOMERS = "newcomers"
    FEW_RIVALS = "few-rivals"
    DAILY = "daily"


class Finish(SQLModel, table=True):
    """A game that has been recorded. Its key is why none is recorded twice."""

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    lineup: list[int | None] = Field(sa_type=JSON)  # players by seat; None for a bot
    played_out: bool = Field(default=False, sa_column_kwargs={"server_default": false()})  # not cut short


class Result(SQLModel, table=True):
    """One player's part in one game."""

    __table_args__ = (
        Index("ix_result_player", "player_id", "ended_at", "game_id"),
        Index("ix_result_group", "group_id", "ended_at"),
    )

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True)
    kind: str
    group_id: int | None = Field(foreign_key="chat.id")
    ended_at: float = Field(sa_type=Double)
    seat: int
    seats: int
    place: int | None  # from 0; None if others cut the game short
    gave_up: bool
    scope: int | None  # OVERALL or AGAINST_BOTS; None if unrated
    change: int
    first_step: int  # the part of the log in which the seat's cards were surely this player's
    last_step: int


class CareerRow(SQLModel, table=True):
    __tablename__ = "career"

    player_id: int = Field(foreign_key="player.id", primary_key=True)
    kind: str = Field(primary_key=True)
    totals: dict[str, int] = Field(sa_type=JSON)
    achievements: dict[str, float] | None = Field(default=None, sa_type=JSON)  # when each was first earned
    # Games that ended before this have yet to be judged for them: all, in a career from an older release.
    unjudged_before: float = Field(default=0, sa_type=Double, sa_column_kwargs={"server_default": "1e18"})


class Rating(SQLModel, table=True):
    __table_args__ = (
        Index("ix_rating_points", "scope", "kind", "listed", "points", "games"),
        Index("ix_rating_month", "scope", "kind", "listed", "month", "month_gain", "month_games"),
    )

    player_id: int = Field(foreign_key="player.id", primary_key=True)
    kind: str = Field(primary_key=True)
    scope: int = Field(primary_key=True)
    mu: float = Field(default=0, sa_type=Double)
    sigma: float = Field(default=0, sa_type=Double)
    points: int  # as shown
    games: int = 0
    history: list[int] = Field(sa_type=JSON)  # the latest points, oldest first
    rated_at: float = Field(default=0, sa_type=Double)
    listed: bool = False  # False while the player hides or is banned
    month: int = 0  # of the last game, as 202703
    month_gain: int = 0
    month_games: int = 0
    # Its day is 24 hours from a game, and begins with the points that it had before that game.
    day_began_at: float = Field(default=0, sa_type=Double, sa_column_kwargs={"server_default": "0"})
    day_began_with: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    withheld: float = Field(default=0, sa_type=Double, sa_column_kwargs={"server_default": "0"})
    limited_by: str | None = None  # a `Limit`, in the last game


class RatingCount(SQLModel, table=True):
    """How many listed players have each rating. A place is a sum over these few rows."""

    __tablename__ = "crowd"
    __table_args__ = ({"sqlite_with_rowid": False},)

    scope: int = Field(primary_key=True)
    kind: str = Field(primary_key=True)
    points: int = Field(primary_key=True)
    players: int


class Rivalry(SQLModel, table=True):
    __table_args__ = (Index("ix_rivalry_games", "player_id", "kind", "games", "rival_id"),)

    player_id: int = Field(foreign_key="player.id", primary_key=True)
    kind: str = Field(primary_key=True)
    rival_id: int = Field(foreign_key="player.id", primary_key=True)
    games: int = 0
    ahead: int = 0
