"""Whom we trust: the system's authorities, certifi's, and any that the host names."""

import ssl
from pathlib import Path
from typing import NamedTuple

import certifi

from telebot.config import Settings


class Trust(NamedTuple):
    context: ssl.SSLContext
    unread: list[str]  # settings that name no certificates: no fault, unless one is then refused


def load_trust(settings: Settings) -> Trust:
    context, unread = ssl.create_default_context(), []
    context.load_verify_locations(certifi.where())  # python.org's macOS build starts with none at all.
    named = {
        "SSL_CERT_FILE": settings.ssl_cert_file,
        "SSL_CERT_DIR": settings.ssl_cert_dir,
        "REQUESTS_CA_BUNDLE": settings.requests_ca_bundle,
        "CURL_CA_BUNDLE": settings.curl_ca_bundle,
    }
    for setting, path in named.items():
        try:
            if path and Path(path).is_dir():
                context.load_verify_locations(capath=path)
            elif path:
                context.load_verify_locations(cafile=path)
        except OSError:
            unread.append(setting)
    return Trust(context, unread)
