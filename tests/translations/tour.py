"""Plays through the bot's main screens on the sandbox. Every language gets the same cards."""

from tempfile import TemporaryDirectory

import aiohttp

from telebot.runtime.translations import words_in
from telebot.screens.screen import plain
from telebot.tables.turns import IDLE_SECONDS
from tests.features.lessons import learner
from tests.harness.championship import ChampionshipInChat, message_with
from tests.harness.live import LivePage, live_settings
from tests.harness.world import World
from tests.translations.camera import Camera


async def tour(language):
    """Returns the shots."""
    with TemporaryDirectory() as folder, Camera().listening() as camera:
        world = World(f"sqlite:///{folder}/tour.db", default_language=language, **live_settings())
        try:
            await world.start()
            for part in PARTS:
                await part(Visit(world, camera))
        finally:
            await world.stop()
    return camera.shots


class Visit:
    """Finds buttons by what they do, since their labels change with the language."""

    def __init__(self, world, camera):
        self.world, self.camera = world, camera
        self.words = words_in(world.settings.default_language)

    async def command(self, title, user, name, chat=None):
        """In their private chat, unless `chat` is given. The answer is kept if it has a title."""
        chat = chat or user.private
        await self.world.say(user, "/" + self.words(f"command-{name}"), chat)
        return self.newest(title, user, chat)

    def newest(self, title, user, chat):
        answer = next(one for one in reversed(chat.visible_to(user)) if one.from_bot)
        return self.camera.message(title, answer) if title else answer

    async def press(self, user, message, verb):
        buttons = [one for row in message.buttons for one in row if f"{one.data}:".startswith(f"{verb}:")]
        assert buttons, f"no {verb} button in {message}"
        return await self.world.tap(user, message, buttons[0])

    async def follow(self, title, user, message, verb):
        """A button that changes its own message, or else sends another."""
        before = message.content
        await self.press(user, message, verb)
        if message.deleted or message.content == before:
            return self.newest(title, user, message.chat)
        return self.camera.message(title, message) if title else message

    async def board(self, title, table):
        await self.world.until(table.is_drawn)
        return self.camera.message(title, await table.board())

    async def live_table(self, title, user, table):
        world = self.world
        async with aiohttp.ClientSession() as session:
            socket = await session.ws_connect(f"{world.settings.web_app_url}/socket", autoping=False)
            hello = {"type": "hello", "initData": world.sandbox.init_data(user), "table": table.id}
            await socket.send_json(hello)
            page = await LivePage(world, socket).sync()
        frames = [{**frame, "deck": None} for frame in page.frames]
        self.camera.listing(title, _texts(frames))


def _texts(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [text for part in parts for text in _texts(part)]
    return [plain(value)] if isinstance(value, str) else []


async def first_visit(visit):
    world, camera, ane = visit.world, visit.camera, visit.world.ane
    profile, language = world.sandbox.profile, visit.words.language
    about = [one.shown_in(language) for one in (profile.short_description, profile.description)]
    camera.listing("The bot's profile", about)
    camera.message("Welcome, in private", await world.whisper(ane, "/start"))
    menu = world.sandbox.menus.shown_to(ane, ane.private)
    camera.listing("The menu of commands", [f"/{one['command']} {one['description']}" for one in menu])
    await visit.command("Help", ane, "help")
    index = await visit.command(None, ane, "rules")
    for kind, name, pages in (("kakajale", "Kakajale", 4), ("truc", "Le Truc", 3)):
        for page in range(1, pages + 1):
            await world.tap(ane, index, data=f"rules:{kind}:{page}:0")
            visit.newest(f"The rules of {name}, page {page}", ane, ane.private)


async def lessons(visit):
    dani = visit.world.dani
    await visit.command("Learning to play", dani, "learn")
    for kind, name, turns in (("kakajale", "Kakajale", 2), ("truc", "Le Truc", 3)):
        table = await learner.start(visit.world, dani, kind)
        await learner.take(table, turns)
        await visit.board(f"A turn of the lesson in {name}", table)
        await learner.take(table)
    await visit.board("The end of that lesson", table)


async def kakajale_alone(visit):
    world, ane = visit.world, visit.world.ane
    table = await world.solo("kakajale", ane)
    await table.on_turn()
    board = await visit.board("Kakajale against the bots", table)
    visit.camera.popup("A hint", await visit.press(ane, board, "hint"))
    while await table.on_turn():  # Badly, so that the review has something to say.
        await table.move("pass" if "pass" in map(str, (await table.view_of(ane)).moves) else None)
    end = await visit.board("The end of that game", table)
    await visit.press(ane, end, "review")
    visit.newest("Its review", ane, ane.private)


async def kakajale_in_a_group(visit):
    world, camera = visit.world, visit.camera
    table = await world.lobby("kakajale", world.ane, world.ben, world.cris)
    await visit.board("A table is opened in a group", table)
    user = await table.deal("3o 3c 4o 4c", "5o 5c", "5e 5b", "6o 6c Ko Kc")
    board = await visit.board("The cards are dealt", table)
    camera.popup("My cards", await visit.press(user, board, "hand"))
    camera.popup("The rules in brief", await visit.press(user, board, "crib"))
    user = await table.skip("3x2 5x2 5x2")
    board = await visit.board("Later in that game", table)
    camera.popup("A card out of turn", await table.press(world.ben if user is world.ane else world.ane, "K"))
    await visit.press(user, board, "panel")
    await world.until(lambda: world.panel_of(user))
    camera.message("A player's own panel", world.panel_of(user))
    await visit.live_table("The words of the live table", user, table)
    await table.skip_to_end()
    await visit.board("The end of the game", table)
    await table.play_again()
    user = await table.on_turn()
    camera.popup("My cards, after the next game's tax", await visit.press(user, await table.board(), "hand"))
    await visit.command("Leaving in the middle of a game", user, "leave", world.group)
    await table.skip_to_end()
    await world.say(world.ane, "/stop")


async def friendly_table(visit):
    world = visit.world
    table = await world.lobby("kakajale", world.eli, world.fran)
    await visit.press(world.eli, await table.board(), "friendly")
    await visit.board("A friendly table", table)
    await table.tap(world.eli, "Start")
    await table.on_turn()
    await world.wait(IDLE_SECONDS + 1)
    await visit.board("Somebody has wandered off from it", table)
    await table.skip_to_end()
    await world.say(world.eli, "/stop")


async def truc_in_a_group(visit):
    world, camera = visit.world, visit.camera
    table = await world.lobby("truc", world.ane, world.ben)
    await table.deal("7s Kh 9d", "8c Qc Ad", dealer=1)
    user = await table.skip("Kh Ad raise")
    board = await visit.board("Le Truc: a raise", table)
    camera.popup("My cards, in Le Truc", await visit.press(user, board, "hand"))
    user = await table.skip("accept Qc")
    camera.popup("Staking the whole game", await table.press(user, "remainder"))
    await table.skip("7s 9d 8c")
    await visit.board("The next hand", table)
    await visit.live_table("The words of the live table, in Le Truc", user, table)
    await table.deal("9s 9h 10d", "8c Kc Qc", dealer=1)
    await table.skip("10d")
    await table.move("remainder")
    loser = await table.move("accept")
    await table.skip_to_end()
    await visit.press(loser, await visit.board("The end of Le Truc", table), "review")
    await world.whisper(loser, f"/start review_{(await table.get()).game.id}")
    visit.newest("The loser's review", loser, loser.private)
    await world.say(world.ane, "/stop")


async def scores(visit):
    world, ane = visit.world, visit.world.ane
    points = await visit.command("The group's leaderboard", ane, "ranking", world.group)
    await visit.follow("Its ratings", ane, points, "ratings")
    rank = await visit.command("My rank", ane, "rank")
    await visit.follow("Achievements", ane, rank, "achievements")
    table = await world.daily(world.ben)
    await table.skip_to_end()
    await visit.board("The end of the game of the day", table)


async def championship(visit):
    world = visit.world
    cup = await ChampionshipInChat.open(world, "truc", *world.people[:4])
    visit.camera.message("Signing up for a championship", cup.message)
    await cup.tap(world.ane, "draw")
    await cup.matches()
    visit.camera.message("Its draw", message_with(world.group, "call-off"))


async def settings(visit):
    world, ane = visit.world, visit.world.ane
    menu = await visit.command("A group's settings", ane, "settings", world.group)
    await visit.follow("One game's house rules", ane, menu, "section")
    await visit.command("My settings", ane, "settings")
    table = await world.invitation("truc", world.eli)
    visit.camera.message("An invitation", await table.board(world.eli))
    menu = await visit.command("My data", ane, "privacy")
    await visit.follow("Erasing my data", ane, menu, "erasing")


PARTS = (
    first_visit,
    lessons,
    kakajale_alone,
    kakajale_in_a_group,
    friendly_table,
    truc_in_a_group,
    scores,
    championship,
    settings,
)
