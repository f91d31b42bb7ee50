"""A stand-in for the processes in which bots think and games are reviewed."""

import asyncio
from concurrent.futures import Executor

from telebot.tables import bot_pool


def replace_processes(monkeypatch, answer):
    """Has the coroutine `answer(job, subject, seed)` do their work. The pool's queue and retry stay real."""

    class OnTheLoop(Executor):
        def submit(self, _, *arguments):
            return asyncio.run_coroutine_threadsafe(answer(*arguments), asyncio.get_running_loop())

    monkeypatch.setattr(bot_pool, "ProcessPoolExecutor", lambda *_, **__: OnTheLoop())
