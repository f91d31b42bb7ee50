import asyncio
import gc
import os
import shutil
import signal
from contextlib import closing, nullcontext
from pathlib import Path

import hypothesis
import pytest

from telebot import cli
from telebot.config import NAMES
from telebot.store.database import Database
from telebot.store.migrate import migrate
from tests.harness import audit
from tests.harness.jitter import add_jitter
from tests.harness.ledger import Ledger
from tests.harness.postgres import SERVER_VARIABLE, fresh_database
from tests.harness.shortcuts import shortcuts
from tests.harness.stage import Stage
from tests.harness.world import TOKEN, World

POSTGRES = os.environ.get(SERVER_VARIABLE)

# For a long search with new examples each time: pytest -m hypothesis --hypothesis-profile thorough
_UNTIMED = {"database": None, "deadline": None, "suppress_health_check": [hypothesis.HealthCheck.too_slow]}
hypothesis.settings.register_profile("seeded", derandomize=True, max_examples=100, **_UNTIMED)
hypothesis.settings.register_profile("thorough", derandomize=False, max_examples=2000, **_UNTIMED)
hypothesis.settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--jitter", type=float, metavar="MS", help="delay calls at random, by up to this long")


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses.
def pytest_collection_modifyitems(items):
    for item in items:
        if "database_url" in item.fixturenames or item.get_closest_marker("postgres_only"):
            item.add_marker("database")


def pytest_collection_finish():
    """Otherwise the garbage collector goes through every library again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_runtest_logfinish():
    """Libraries' caches keep each test's bot, and going through them all would stall one for seconds."""
    gc.collect()
    gc.freeze()


def pytest_runtest_setup(item):
    if POSTGRES and item.get_closest_marker("sqlite_only"):
        pytest.skip("this run is on PostgreSQL")
    if not POSTGRES and item.get_closest_marker("postgres_only"):
        pytest.skip("needs PostgreSQL: run make test-postgres")


@pytest.fixture(autouse=True)
def jitter(request, monkeypatch):
    """A test that runs only on SQLite may rely on its transactions keeping their order."""
    if milliseconds := request.config.getoption("jitter"):
        add_jitter(monkeypatch, milliseconds, to_database=not request.node.get_closest_marker("sqlite_only"))


@pytest.fixture
def chromium():
    """The browser's path."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not installed")
    return path


@pytest.fixture
def database_url(tmp_path):
    """An empty database: on SQLite, or on the PostgreSQL server that TEST_POSTGRES_URL names."""
    if POSTGRES:
        with fresh_database(POSTGRES) as url:
            yield url
    else:
        yield f"sqlite:///{tmp_path / 'test.db'}"


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """To copy, since the migrations would be a tenth of a usual test."""
    path = tmp_path_factory.mktemp("migrated") / "empty.db"
    with closing(Database(f"sqlite:///{path}")) as database:
        migrate(database)
    return path


@pytest.fixture
def usual_shortcuts(request):
    """The slow tests take none, so that they see the bot just as it ships."""
    wants_none = any(map(request.node.get_closest_marker, ("no_shortcuts", "slow")))
    with nullcontext() if wants_none else shortcuts():
        yield


def _start_from_the_copy(database_url, migrated_file):
    if not POSTGRES and not (path := Path(database_url.removeprefix("sqlite:///"))).exists():
        shutil.copy(migrated_file, path)


@pytest.fixture
def ledger(database_url, migrated_file, usual_shortcuts):
    """On the same database as the test's world, if it has one."""
    _start_from_the_copy(database_url, migrated_file)
    with closing(Database(database_url)) as database:
        migrate(database)
        yield Ledger(database)


@pytest.fixture
async def make_world(database_url, migrated_file, usual_shortcuts):
    """Starts a `World`, and audits everything the bot did in it once the test is over."""
    worlds = []

    async def make(**options):
        _start_from_the_copy(database_url, migrated_file)
        worlds.append(World(database_url, **options))
        await worlds[-1].start()
        return worlds[-1]

    with audit.logged() as records:
        yield make
    for world in worlds:
        await world.stop()
    for world in worlds:
        audit.check_world(world, records)


@pytest.fixture
async def world(make_world):
    return await make_world()


@pytest.fixture
async def stage(tmp_path, database_url):
    """Afterwards, checks all that the processes printed."""
    stage = Stage(tmp_path, database_url)
    await stage.sandbox.start()
    yield stage
    for process in stage.processes:
        await process.stop(signal.SIGKILL)
    await stage.sandbox.stop()
    for process in stage.processes:
        for unwanted in ("Traceback", TOKEN[-12:], stage.ane.name):
            assert not process.count(unwanted), process.lines


@pytest.fixture
def command(stage, monkeypatch, capsys):
    """The command line, without the cost of a process."""
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(stage.folder)
    monkeypatch.setattr(cli, "set_up_logging", lambda *_: None)
    usual = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": stage.sandbox.url}

    async def command(*arguments, **settings):
        for name, value in {**usual, "DATABASE_URL": stage.database_url, **settings}.items():
            monkeypatch.setenv(name, value)
        status = await asyncio.to_thread(cli.main, arguments)
        printed = "".join(capsys.readouterr())
        assert "never-show" not in printed
        return status, printed.splitlines()

    return command
