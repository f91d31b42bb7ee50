"""Runs the real bot against the sandbox, over HTTP and on a real database, with time in the test's hands."""
