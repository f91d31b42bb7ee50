"""The connection to the Bot API, and the calls that we make on it."""
