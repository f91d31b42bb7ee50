"""The database: its tables, queries and migrations. The only SQL."""
