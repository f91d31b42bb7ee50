"""A throwaway PostgreSQL server on loopback, for the benchmark and the tests."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Self

from tests.benchmarks.process import free_port


def find_programs() -> Path | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


class Server:
    def __init__(self, *, fsync: bool = False) -> None:
        if (programs := find_programs()) is None:
            raise FileNotFoundError("PostgreSQL's initdb is not installed")
        self._programs, self._fsync = programs, fsync
        is_root = sys.platform != "win32" and os.geteuid() == 0
        self._user = "nobody" if is_root else None  # PostgreSQL refuses to run as root.
        self._password = secrets.token_hex(12)
        self.port = free_port()
        self.url = self.url_through(self.port)

    def url_through(self, port: int) -> str:
        return f"postgresql://kakajale:{self._password}@127.0.0.1:{port}/postgres"

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="kakajale-postgres-"))
        try:
            (self._folder / "password").write_text(self._password)
            if self._user:
                shutil.chown(self._folder, self._user)
                shutil.chown(self._folder / "password", self._user)
            self._run(
                "initdb", "-Ukakajale", "-Ascram-sha-256", "--pwfile=password", "-EUTF8", "--no-locale", "-N"
            )
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def log(self) -> str:
        return (self._folder / "log").read_text(encoding="utf-8", errors="replace")

    def start(self) -> None:
        fsync = "on" if self._fsync else "off"
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={fsync} -c max_connections=300"
        self._run("pg_ctl", "start", "--log=log", "-o", options)

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--mode=immediate")

    def refuse_newcomers(self) -> None:
        """As while it starts or stops. It lasts as long as a connection stays open."""
        self._run("pg_ctl", "stop", "--mode=smart", "--no-wait")

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), *arguments, "-D", "data"]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
