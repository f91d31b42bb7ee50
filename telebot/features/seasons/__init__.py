"""A champion for each month in each group, and the hall of fame."""
