"""Days, numbered as by `date.toordinal`. They end by the host's time zone."""

from datetime import date, datetime, time, tzinfo


def day_of(moment: float, zone: tzinfo) -> int:
    return datetime.fromtimestamp(moment, zone).toordinal()


def end_of(day: int, zone: tzinfo) -> float:
    return datetime.combine(date.fromordinal(day + 1), time(), zone).timestamp()


def iso_date(day: int) -> str:
    return date.fromordinal(day).isoformat()
