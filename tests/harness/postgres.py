"""A throwaway PostgreSQL server. `python -m tests.harness.postgres COMMAND...` lends one to a command."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import NullPool, create_engine

from telebot.store.database import parse_url

SERVER_VARIABLE = "TEST_POSTGRES_URL"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = debian[-1] if debian else shutil.which("initdb")
        if initdb is None:
            raise FileNotFoundError("PostgreSQL's initdb is not installed")
        self._programs = Path(initdb).resolve().parent
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        self._password = secrets.token_hex(12)
        self.port = free_port()
        self.url = f"postgresql://kakajale:{self._password}@127.0.0.1:{self.port}/postgres"

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="kakajale-postgres-"))
        (self._folder / "password").write_text(self._password)
        if self._user:
            shutil.chown(self._folder, self._user)
            shutil.chown(self._folder / "password", self._user)
        self._run(
            "initdb", "-Ukakajale", "-Ascram-sha-256", "--pwfile=password", "-EUTF8", "--no-locale", "-N"
        )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off -c max_connections=300"
        self._run("pg_ctl", "start", "--log=log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def refuse_newcomers(self):
        """As while it starts or stops. It lasts as long as a connection stays open."""
        self._run("pg_ctl", "stop", "--mode=smart", "--no-wait")

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "-D", "data"]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def fresh_database(server_url):
    url, name = parse_url(server_url), f"test_{secrets.token_hex(8)}"
    engine = create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield url.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def pgbouncer(database_url, port=None, **settings):
    """Gives the same database's address, through a real PgBouncer."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if program is None:
        raise FileNotFoundError("PgBouncer is not installed")
    url, port = parse_url(database_url), port or free_port()
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": "", "auth_type": "any"}
    server = f"host={url.host} port={url.port or 5432} user={url.username} password={url.password}"
    lines = ["[databases]", f"* = {server}", "[pgbouncer]", *(f"{k} = {v}" for k, v in settings.items())]
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as file:
        file.write("\n".join(lines))
        file.flush()
        as_user = ["-u", "nobody"] if os.geteuid() == 0 else []
        process = subprocess.Popen([program, "-q", *as_user, file.name])
        try:
            while not _listens(port):
                assert process.poll() is None, "PgBouncer did not start"
                time.sleep(0.01)
            yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
        finally:
            process.kill()
            process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


if __name__ == "__main__":
    with Server() as server:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, SERVER_VARIABLE: server.url}))
