import json
from urllib.parse import parse_qsl

from aiogram.utils.web_app import check_webapp_signature, safe_parse_webapp_init_data

APP = "https://cards.example/mahaia"


def launched(url):
    address, _, fragment = url.partition("#")
    return address, dict(parse_qsl(fragment))


async def test_launch_data_is_signed_as_aiogram_expects(sandbox, clock):
    user = sandbox.add_user("Beñat & 100% +=\n", language_code="eu")
    data = safe_parse_webapp_init_data(sandbox.token, sandbox.init_data(user, start_param="t7", query_id="q"))
    assert (data.user.id, data.user.first_name, data.user.language_code) == (user.id, user.name, "eu")
    assert (data.start_param, data.query_id, data.auth_date.timestamp()) == ("t7", "q", clock.time)
    assert not check_webapp_signature("123:other", sandbox.init_data(user))

    address, launch = launched(sandbox.launch_url(user, f"{APP}?table=7", theme="dark"))
    assert (address, launch["tgWebAppData"]) == (f"{APP}?table=7", sandbox.init_data(user))
    assert json.loads(launch["tgWebAppThemeParams"])["text_color"] == "#ffffff"
