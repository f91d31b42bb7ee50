"""JSON through orjson, so that the benchmark's bots do not wait for the sandbox.

What orjson refuses, such as half a surrogate pair, which tests send on purpose, goes to the standard library.
"""

import json
from typing import Any

import orjson


def loads(text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        return json.loads(text)


def dumps(value: object) -> bytes:
    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:
        return json.dumps(value).encode()
