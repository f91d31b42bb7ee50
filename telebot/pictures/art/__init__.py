"""The artwork, drawn in code. Sprites are cached and shared, so nobody may draw on one."""
