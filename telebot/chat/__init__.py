"""The chat front end: updates in, screens out, and play itself. `application` lists all that it does."""
