import pytest


@pytest.fixture
def host(world, command):
    """Runs a command with no token, and gives the bot two seconds to notice."""

    async def host(*arguments):
        status, lines = await command(*map(str, arguments), TELEGRAM_BOT_TOKEN="")
        assert status == 0, lines
        if world.bot:
            await world.wait(2)
        return "\n".join(lines)

    return host
