"""Whole evenings of cards, played by simulated people through the real bot at Telegram's limits.

Imports run one way, down this list:

    __main__, targets   one scenario's figures, and the part's targets
    play                one evening, and many
    party, live_party   what the people at a table do, in the chat and on the live table
    people              the assumptions: what they play, and when
    notes               what is measured at a table
    hands               whether a panel shows its owner's hand
    reading             what a message shows
    stage               the sandbox and the bot, on a fake clock
    scenarios           who plays, where, and for how long
    tally               counts and samples, and the figures made of them
    observer            what the duration of a pass tells
"""
