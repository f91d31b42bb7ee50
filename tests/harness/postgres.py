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

from sqlalchemy import NullPool, create_engine

from telebot.store.database import parse_url
from tests.benchmarks.postgres_server import Server, find_programs
from tests.harness.ports import free_port

SERVER_VARIABLE = "TEST_POSTGRES_URL"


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


def run_client(program, database_url, *arguments):
    url = parse_url(database_url).set(drivername="postgresql").render_as_string(hide_password=False)
    subprocess.run([find_programs() / program, "--dbname", url, *arguments], check=True)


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
