"""Quick JSON, so that the benchmark's bots do not wait for the sandbox.

What pydantic refuses, such as the half a surrogate pair that a test sends, goes to the standard library.
"""

import json
from typing import Any

from pydantic_core import PydanticSerializationError, from_json, to_json


def loads(text: str) -> Any:
    try:
        return from_json(text)
    except (ValueError, TypeError):
        return json.loads(text)


def dumps(value: object) -> bytes:
    try:
        return to_json(value)
    except PydanticSerializationError:
        return json.dumps(value).encode()
