"""Recognises a Telegram id without keeping it. The key is the database's own, so it outlives any token."""

import hmac

from sqlmodel import Session, select

from telebot.store.models import HashKey


def read_key(session: Session) -> bytes:
    return bytes.fromhex(session.exec(select(HashKey.secret)).one())


def keyed_hash(key: bytes, telegram_id: int) -> str:
    return hmac.digest(key, str(telegram_id).encode(), "sha256").hex()
