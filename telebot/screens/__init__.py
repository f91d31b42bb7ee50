"""Pure functions from public facts, or one seat's view, to text and buttons."""
