"""Fluent files, one folder a language. A package only so that it ships in the wheel."""
