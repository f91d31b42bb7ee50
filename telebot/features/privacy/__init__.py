"""A player's own data: seeing what is kept, exporting it, and erasing it."""
