"""Whole evenings of Kakajale, played by simulated people through the real bot at Telegram's limits.

Imports run one way, down this list:

    __main__, targets   one scenario's figures, and the part's targets
    play                one evening, and many
    party, live_party   what the people at a table do, in the chat and on the live table
    manners, next_game  when they move, and when they tap Play again
    notes               what is measured at a table
    panels, passes      and on its in-group panels, and of its passes
    reading             what a message shows
    stage               the sandbox and the bot, on a fake clock
    people, scenarios   the assumptions
    tally               counts and samples, and the figures made of them
    observer            what the duration of a pass tells
"""
