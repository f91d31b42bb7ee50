"""The live table under load, what a first visit to it transfers, and an evening on it.

Imports run one way, down this list:

    targets   the part: its sizes, and its evening beside the chat's
    load      many tables at once
    table     what the people at a table do, and how long a move takes to reach them
    browser   what a page downloads, and the bytes of a first visit
    page      what a page says on its socket and when it draws; the evening uses it too
"""
