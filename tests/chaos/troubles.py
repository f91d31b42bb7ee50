"""What befalls the bot's process between two kills."""

import asyncio
import signal

# Both outlast the players' clocks.
_SECONDS = (3, 7)


async def pause(bot, sandbox, rng):
    bot.child.send_signal(signal.SIGSTOP)
    await asyncio.sleep(rng.uniform(*_SECONDS))
    bot.child.send_signal(signal.SIGCONT)


async def outage(bot, sandbox, rng):
    """Of updates alone: boards still get through, so clocks start."""
    sandbox.faults.updates_blocked = True
    await asyncio.sleep(rng.uniform(*_SECONDS))
    sandbox.faults.updates_blocked = False


async def clock_step(bot, sandbox, rng):
    for number in rng.sample([signal.SIGUSR1, signal.SIGUSR2], 2):
        bot.child.send_signal(number)
        await asyncio.sleep(1.5)


TROUBLES = (pause, outage, clock_step)
