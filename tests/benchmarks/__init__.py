"""The benchmark, `make bench`: measures the real bot on the sandbox.

Each part that `__main__` lists is the module or folder of that name, with a `measure` function. They share:

    rig, process     a sandbox, and the bot in a process of its own
    board, table     a group's board, and the people who play from it
    crowd, side      many tables made cheaply, and tables that tap as fast as they can
    relay, samples   a network's delay, and made-up pictures and ranks
    results, tasks   what a part reports, and running many tables at once
"""
