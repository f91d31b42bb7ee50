"""Who a person is. What they can do is in `users`."""

from dataclasses import dataclass

from telebot.demo.sandbox.errors import Json


@dataclass(eq=False)
class Account:
    id: int
    name: str
    language_code: str | None = None
    username: str | None = None

    def to_json(self) -> Json:
        user = {"id": self.id, "is_bot": False, "first_name": self.name}
        if self.username:
            user["username"] = self.username
        if self.language_code:
            user["language_code"] = self.language_code
        return user
