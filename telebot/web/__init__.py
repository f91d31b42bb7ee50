"""The live table: a Mini App, and a second front end beside the chat."""
