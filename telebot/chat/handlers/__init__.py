"""What each command and button does. Handlers commit and answer; they never wait for a board."""
