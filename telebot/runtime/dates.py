"""Days, months, and the host's time zone, by which they end.

A day is numbered as by `date.toordinal`, and a month is written as 202703.
"""

import re
from datetime import UTC, date, datetime, time, tzinfo
from difflib import get_close_matches
from zoneinfo import available_timezones

_NOT_ZONES = {"localtime", "Factory"}  # files that some systems keep among them
_LIKE = "such as Europe/Madrid"


def day_of(moment: float, zone: tzinfo) -> int:
    return datetime.fromtimestamp(moment, zone).toordinal()


def end_of(day: int, zone: tzinfo) -> float:
    return datetime.combine(date.fromordinal(day + 1), time(), zone).timestamp()


def iso_date(day: int) -> str:
    return date.fromordinal(day).isoformat()


def month_of(moment: float, zone: tzinfo) -> int:
    date = datetime.fromtimestamp(moment, zone)
    return date.year * 100 + date.month


def month_after(month: int) -> int:
    return month + 1 if month % 100 < 12 else month + 89


def start_of(month: int, zone: tzinfo) -> float:
    return datetime(month // 100, month % 100, 1, tzinfo=zone).timestamp()


def zone_name(text: str) -> str:
    """As IANA spells it. A `ValueError` gives the cause, and never quotes the text, which may be a secret."""
    names = {_key(name): name for name in sorted(available_timezones() - _NOT_ZONES)}
    if not names:
        raise ValueError("cannot be looked up, as no time zones are installed: pip install tzdata")
    if (key := _key(text)) in names:
        return names[key]
    if re.fullmatch(r"(utc|gmt)?[+−-][0-9:.]+", key):
        raise ValueError(f"is an offset, which would not follow summer time: give a zone's name, {_LIKE}")
    by_city = {one.rpartition("/")[2]: name for one, name in names.items() if "/" in one}
    for spellings, typed in ((names, key), (by_city, key.rpartition("/")[2])):
        if near := get_close_matches(typed, spellings, 1, 0.9):
            raise ValueError(f"is not an IANA time zone: did you mean {spellings[near[0]]}?")
    raise ValueError(f"is not an IANA time zone: give a region and a city in English, {_LIKE}")


def _key(name: str) -> str:
    return re.sub(r"[\s_]", "", name).lower()


def iso_time(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")
