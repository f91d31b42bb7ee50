"""Spares a `World` the work that would be the same in every test, and that most tests are not about.

A test that is about any of it is marked `no_shortcuts`.
"""

import os
from contextlib import contextmanager
from functools import lru_cache, partial

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine, event

from telebot import app, pictures
from telebot.chat import context
from telebot.store import database
from telebot.store.migrate import alembic_config

_MIGRATIONS = ScriptDirectory.from_config(alembic_config(None))
_PICTURES = {kind: getattr(pictures, kind) for kind in ("table", "panel", "podium")}
_DIALECTS, _COMPILED_SQL = {}, {}


@contextmanager
def shortcuts():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app, "set_profile", _nothing)
        patch.setattr(app, "set_default_menus", _nothing)
        patch.setattr(context, "check_chat_menu", lambda *_: None)
        patch.setattr(ScriptDirectory, "from_config", lambda _: _MIGRATIONS)
        patch.setattr(database, "create_engine", _engine)
        patch.setattr(os, "fsync", lambda _: None)
        for kind, draw in _PICTURES.items():
            patch.setattr(pictures, kind, partial(_picture, kind, draw))
        yield


async def _nothing(*_):
    pass


def _engine(url, **options):
    """On SQLite, it compiles each statement once for all tests, and does not wait for the disk."""
    engine = create_engine(url, **options)
    if engine.name == "sqlite":
        engine.dialect = _DIALECTS.setdefault(engine.name, engine.dialect)  # It is in the cache's keys.
        engine.update_execution_options(compiled_cache=_COMPILED_SQL)
        event.listen(engine, "checkout", lambda connection, *_: connection.execute("PRAGMA synchronous=OFF"))
    return engine


def _picture(kind, draw, game, *arguments):
    """Draws each picture once. The painter is in the key for a test that replaces it."""
    arguments = [tuple(one) if isinstance(one, list) else one for one in arguments]
    return _drawn(draw, getattr(game, kind).draw, game, *arguments)


@lru_cache(maxsize=1000)
def _drawn(draw, _painter, *arguments):
    return draw(*arguments)
