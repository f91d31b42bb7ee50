"""The manual's feature works as it is written there, and its reference lists what the code has."""

import inspect
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory
from sqlmodel import SQLModel

from telebot.chat import events as chat_events
from telebot.runtime.translations import LANGUAGES
from telebot.store.migrate import alembic_config
from telebot.tables import events
from telebot.tables.public import Status

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_the_manuals_feature_needs_one_folder_its_words_and_one_line(tmp_path):
    for folder in ("telebot", "locales", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    newest = ScriptDirectory.from_config(alembic_config(None)).get_current_head()
    page = (ROOT / "docs/features.md").read_text("utf-8")  # Its migration goes after whichever is the newest.
    page = page.replace('"0014"', '"odometer"').replace('"0013"', f'"{newest}"')
    for name, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", page, re.DOTALL | re.MULTILINE):
        for language in LANGUAGES:
            file = tmp_path / name.replace("/en/", f"/{language}/")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
    app = tmp_path / "telebot/app.py"
    listed = app.read_text("utf-8").replace("    Privacy,\n", "    Privacy,\n    Odometer,\n")
    app.write_text(
        listed.replace("\nlog =", "\nfrom telebot.features.odometer.feature import Odometer\nlog ="), "utf-8"
    )
    tests = "tests/features/odometer", "tests/store/test_migrations.py", "tests/screens/test_locales.py"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *tests], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout


def test_the_reference_has_every_status_and_event_and_no_table_that_has_gone():
    kinds = [
        name
        for module in (events, chat_events)
        for name, one in inspect.getmembers(module, inspect.isclass)
        if one.__module__ == module.__name__
    ]
    page = (ROOT / "docs/internals.md").read_text("utf-8")
    assert not [name for name in (*Status, *kinds) if f"`{name}`" not in page]
    rows = [line.split("|") for line in page.split("## The schema")[1].split("## Events")[0].splitlines()]
    listed = {name for row in rows if row[2:] for name in re.findall(r"`(\w+)`", row[2])}
    assert "player" in listed and listed <= set(SQLModel.metadata.tables)
