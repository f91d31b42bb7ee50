"""Bots that go wrong in a worker. Their "view" is a file. This imports little, so a worker starts quickly."""

import os


def sound(view, rng):
    return "pass"


def raising(view, rng):
    raise ValueError


def dying(view, rng):
    os._exit(1)


def dying_once(view, rng):
    if not view.exists():
        view.touch()
        os._exit(1)
    return "pass"
