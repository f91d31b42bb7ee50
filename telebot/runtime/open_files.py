"""Shares out the limit on open files, which is often 1,024 and counts every socket."""

import sys

FEWEST = 128
_WANTED = 12_000
_KEPT_BACK = 64  # for the database, the workers and the libraries


def allow(count: int = _WANTED) -> int:
    """Raises the limit. Returns how many the system does allow, up to `count`."""
    if sys.platform == "win32":
        return count
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = count if hard == resource.RLIM_INFINITY else min(count, hard)
    while soft != resource.RLIM_INFINITY and soft < allowed:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            break
        except (ValueError, OSError):  # macOS has a ceiling below the hard limit.
            allowed = max(soft, allowed // 2)
    return allowed


def share() -> int:
    """How many connections our port may hold. Calls to Telegram get as many, so neither starves the other."""
    return (max(allow(), FEWEST) - _KEPT_BACK) // 2
