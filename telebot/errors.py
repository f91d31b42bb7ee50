"""The errors that cross from one layer to another."""


class HostError(Exception):
    """Something the host must mend. Its text is one line and holds no secret."""


class Refused(Exception):
    """Something a player asked for cannot be done. `key` names the explanation in the locales."""

    def __init__(self, key: str, **variables: str | int) -> None:
        super().__init__(key)
        self.key, self.variables = key, variables
        self.advice = ""  # what to do instead, in their words, once a front end has worked that out


class AlreadyDone(Exception):
    """A request has come twice, and was acted on the first time."""


class Unavailable(Exception):
    """A transaction failed on a full disk, a lock, a lost connection or a lost race. Worth a retry."""


class QueryError(Exception):
    """The database refused our SQL, and would refuse it again."""
