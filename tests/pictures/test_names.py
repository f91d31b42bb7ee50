import pytest

from telebot.pictures.lettering import Name, drawable_names, lettering
from telebot.runtime.translations import words_in
from telebot.screens.names import tidy

pytestmark = pytest.mark.slow


def drawn(name):
    return drawable_names(["Ane", name], words_in("eu"))[1]


@pytest.mark.parametrize("name", ["Iñaki", "Begoña Argüelles", "Łukasz", "Nguyễn", "Δημήτρης", "Анастасия"])
def test_latin_greek_and_cyrillic_names_are_kept(name):
    assert drawn(name) == Name(name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("🔥 Jon 🔥", "Jon"),
        ("𝓜𝓲𝓻𝓮𝓷", "Miren"),
        ("In\u0303aki", "Iñaki"),
        ("Ḥasan", "Hasan"),
        ("Yuki 山田", "Yuki"),
        ("\u202eA\u200bne\n\tB", "Ane B"),
        ("Z\u0334\u0321algo", "Zalgo"),
    ],
)
def test_what_cannot_be_drawn_is_dropped(name, text):
    assert drawn(name) == Name(text)


@pytest.mark.parametrize("name", ["", " ", "🔥🔥", "山田太郎", "محمد", "דוד", "\u200b\u3164", "(山田)", "\0"])
def test_a_name_with_nothing_left_becomes_the_seat(name):
    assert drawn(name) == Name("2. jokalaria")


@pytest.mark.parametrize("name", ["J.R.", "example.com", "#offer", "$USD", "+34600123456", "ane@a.eus"])
def test_what_keeps_a_name_from_being_a_link_is_not_drawn(name):
    assert drawn(tidy(name)) == Name(name)


def test_a_bot_gets_a_mark_in_place_of_its_emoji():
    assert drawn("🤖 Otsoa") == Name("Otsoa", robot=True)


@pytest.mark.parametrize("text", ["W" * 64, "i" * 64, "Presidenteordea", "María de los Ángeles"])
@pytest.mark.parametrize("room", [80, 120, 200])
def test_long_text_fills_its_room_and_no_more(text, room):
    assert room * 0.7 < lettering(text, 32, room).width <= room
