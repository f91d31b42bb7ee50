"""The live table under load, what a first visit to it transfers, and an evening on it.

Imports run one way, down this list:

    targets         the part: its sizes, and its evening beside the chat's
    load            many tables at once
    first_visit     the bytes of one visit
    table           what the people at a table do, and how long a move takes to reach them
    browser         what a page downloads
    page            what a page says on its socket; the evening uses it too
    timeline        when a page shows what it has been sent
"""
