"""Months, written as 202703. They end by the host's time zone."""

from datetime import datetime, tzinfo


def month_of(moment: float, zone: tzinfo) -> int:
    date = datetime.fromtimestamp(moment, zone)
    return date.year * 100 + date.month


def month_after(month: int) -> int:
    return month + 1 if month % 100 < 12 else month + 89


def start_of(month: int, zone: tzinfo) -> float:
    return datetime(month // 100, month % 100, 1, tzinfo=zone).timestamp()
