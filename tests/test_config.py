import re
from contextlib import nullcontext
from pathlib import Path

import pytest

from telebot.config import NAMES, SHARED_NAMES, Settings, load_settings
from telebot.errors import HostError
from telebot.runtime import platforms

CLEAN = "TELEGRAM_BOT_TOKEN=1:abc\n# Beñat's bot\nDEFAULT_LANGUAGE=es\nTURN_SECONDS=30\n"
WEBHOOK = "HTTP_PORT=8080\nWEBHOOK_SECRET=s\nWEBHOOK_URL=https://bot.example.org"
EXAMPLE = (Path(__file__).parents[1] / ".env.example").read_text("utf-8")


@pytest.fixture
def read(tmp_path, monkeypatch):
    for name in (*NAMES, *map(str.lower, NAMES)):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)

    def read(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return load_settings()

    return read


VARIANTS = {
    "clean": CLEAN,
    "bom": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "no-last-newline": CLEAN.rstrip(),
    "blank-lines": CLEAN.replace("\n", "\n \n\n"),
    "spaces": CLEAN.replace("=", " = ").replace("\n", " \t\n  "),
    "no-break-spaces": CLEAN.replace("=", "=\xa0").replace("\n", "\xa0\n"),
    "single-quotes": re.sub("=(.*)", r"='\1'", CLEAN),
    "export": re.sub("(?m)^(?=[A-Z])", "export ", CLEAN),
    "comments": re.sub("=(.*)", r"=\1  # why", CLEAN),
    "lower-case": CLEAN.lower(),
    "notepad": "\ufeff" + re.sub("=(.*)", r' = " \1 " ', CLEAN).replace("\n", "\r\n"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_reads_as_the_clean_one(read, variant):
    assert read(VARIANTS[variant]) == Settings("1:abc", default_language="es", turn_seconds=30)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_refused_with_the_cure(read, encoding):
    with pytest.raises(HostError, match="save it again as UTF-8"):
        read(CLEAN, encoding)


def test_a_line_that_is_no_setting_is_refused_by_its_number(read):
    with pytest.raises(HostError, match="line 6"):
        read(CLEAN + "\n1:abc\n")


def test_a_windows_path_is_never_misread(read):
    path = r"sqlite:///C:\bots\new.db"
    assert read(f"{CLEAN}DATABASE_URL={path}").database_url == path
    with pytest.raises(HostError, match=r"DATABASE_URL.*backslash"):
        read(f'{CLEAN}DATABASE_URL="{path}"')


def test_the_environment_wins(read, monkeypatch):
    monkeypatch.setenv("TURN_SECONDS", "5")
    assert read(CLEAN).turn_seconds == 5


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("PORT=5000", ("0.0.0.0", 5000, 5000)),
        ("PORT=5000\nHTTP_HOST=::", ("::", 5000, 5000)),
        ("PORT=5000\nHTTP_PORT=5000", ("127.0.0.1", 5000, 0)),
        ("PORT=anything\nHTTP_PORT=8080", ("127.0.0.1", 8080, 0)),
    ],
)
def test_a_platforms_port_stands_in_for_ours(read, lines, expected):
    settings = read(CLEAN + lines)
    assert (settings.http_host, settings.http_port, settings.port) == expected


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("https://bot.example.org/Mahaia/", "https://bot.example.org/Mahaia"),
        ('" HTTPS://Bot.Example.ORG:443/v1.0/mahaia// "', "https://bot.example.org/v1.0/mahaia"),
        ("https://iruña.example:8443/metrics2", "https://xn--irua-iqa.example:8443/metrics2"),
        ("https://bot.example.org/bot/mahaia", "https://bot.example.org/bot/mahaia"),
        ("http://[::1]:8080/mahaia\nTELEGRAM_API_URL=http://127.0.0.1:1", "http://[::1]:8080/mahaia"),
    ],
)
def test_the_live_tables_address_is_tidied(read, typed, clean):
    assert read(f"{CLEAN}{WEBHOOK}/bot\nWEB_APP_URL={typed}").web_app_url == clean


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("https://t.me/kakajale_bot?startapp", "link to Telegram"),
        ("t.me/kakajale_bot/mahaia", "link to Telegram"),
        ("bot.example.org/mahaia", "start with https://"),
        ("http://bot.example.org/mahaia\nTELEGRAM_API_URL=http://127.0.0.1:1", "start with https://"),
        ("http://localhost/mahaia\nTELEGRAM_API_URL=https://API.telegram.org/", "start with https://"),
        ("https://bot.example.org/", "no path"),
        ("https://bot.example.org/mahaia?", "query"),
        ("https://bot.example.org/mahaia#top", "fragment"),
        ("https://ane:never-show@bot.example.org/mahaia", "password"),
        ("https://bot.example.org:port/mahaia", "host or a port"),
        ("https://*.example.org/mahaia", "host or a port"),
        *(
            (f"https://bot.example.org/{path}", "misread")
            for path in ("{a}", "a/*", "a%20b", "/a", "a/..", "ñ")
        ),
        ("https://bot.example.org/Metrics", "/metrics"),
        ("https://bot.example.org/healthz/mahaia", "/healthz"),
        (f"https://bot.example.org/bot/\n{WEBHOOK}/bot", "WEBHOOK_URL"),
        (f"https://bot.example.org/bot\n{WEBHOOK}/bot/never-show", "WEBHOOK_URL"),
        ("https://bot.example.org/mahaia", "HTTP_PORT"),
    ],
)
def test_a_bad_address_for_the_live_table_is_refused_with_its_cause(read, typed, cause):
    with pytest.raises(HostError, match=f"^WEB_APP_URL.*{cause}") as refusal:
        read(f"{CLEAN}WEB_APP_URL={typed}")
    assert "never-show" not in str(refusal.value)


@pytest.mark.parametrize("typed", ["America/New_York", "america/new york", '" AMERICA / NewYork "'])
def test_a_time_zone_is_found_in_any_case_and_spacing(read, typed):
    assert str(read(f"{CLEAN}TIMEZONE={typed}").zone) == "America/New_York"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("UTC+2", "an offset"),
        ("-03:30", "an offset"),
        ("Madrid", "did you mean Europe/Madrid"),
        ("Europa/Madrid", "did you mean Europe/Madrid"),
        ("Europe", "a region and a city"),
        ("localtime", "a region and a city"),
        ("1:never-show", "a region and a city"),
    ],
)
def test_a_bad_time_zone_is_refused_with_its_cause(read, typed, cause):
    with pytest.raises(HostError, match=f"^TIMEZONE.*{cause}") as refusal:
        read(f"{CLEAN}TIMEZONE={typed}")
    assert "never-show" not in str(refusal.value)


def test_the_demo_takes_no_port_or_proxy_from_the_host(read):
    read(f"{CLEAN}PORT=5000\nALL_PROXY=socks5://127.0.0.1:1")
    assert load_settings(for_telegram=False) == Settings(default_language="es", turn_seconds=30)


def test_the_example_shows_every_setting_and_the_true_defaults(read):
    shown = dict(re.findall(r"(?m)^(?:# )?([A-Z_]+)=(.*)", EXAMPLE))
    assert set(NAMES) - set(SHARED_NAMES) <= set(shown) <= set(NAMES)
    assert all(re.search(rf"\b{name}\b", EXAMPLE) for name in SHARED_NAMES)
    for example in (
        "TELEGRAM_API_URL",
        "HTTP_PORT",
        "WEBHOOK_URL",
        "WEBHOOK_SECRET",
        "WEB_APP_URL",
        *SHARED_NAMES,
    ):
        shown.pop(example, None)
    defaults = "".join(f"{name}={value}\n" for name, value in shown.items())
    assert read(f"{defaults}TELEGRAM_BOT_TOKEN=1:abc") == Settings("1:abc")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("TIMEZONE", '"Europe/Madrid"', "quotes"),
        ("TELEGRAM_BOT_TOKEN", "'1:never-show'", "quotes"),
        ("TURN_SECONDS", "“30”", "quotes"),
        ("NO_PROXY", '"a,b"', "quotes"),
        ("HTTP_HOST", '""', "quotes"),
        ("DATABASE_URL", 'sqlite:///"my.db"', "quotes"),
        ("DATABASE_URL", "sqlite:///kakajale.db # the games", "comment"),
        ("DATABASE_URL", "sqlite:///kakajale.db\t#games", "comment"),
        ("DATABASE_URL", "sqlite:///kakajale.db#games", "comment"),
        ("HTTP_HOST", "# none", "comment"),
        ("TELEGRAM_API_URL", r"http://127.0.0.1:1\never-show", "backslash"),
        ("TELEGRAM_API_URL", r"http://127.0.0.1:1/api\x", "backslash"),
        ("TELEGRAM_API_URL", "http://[never-show@127.0.0.1", "an address"),
        ("WEBHOOK_URL", r"https://bot.example.org\hook", "backslash"),
    ],
)
def test_a_value_taken_literally_is_refused_with_its_cause(read, monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    with pytest.raises(HostError, match=f"^{name}.*{cause}") as refusal:
        read(CLEAN)
    assert "never-show" not in str(refusal.value)


@pytest.mark.parametrize("url", ["sqlite:///C#/o'ane.db", "postgresql://ane:a#'b@127.0.0.1/kakajale"])
def test_a_quote_or_a_hash_inside_a_value_is_kept(read, monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    assert read(CLEAN).database_url == url


@pytest.mark.parametrize(
    ("sign", "mount", "platform"),
    [
        ("DYNO", "/ {} rw - ext4 /dev/vdb rw", "Heroku"),
        ("K_SERVICE", "", "Cloud Run"),
        ("RAILWAY_PROJECT_ID", "", "Railway"),
        ("RENDER", "/ {}-other rw - ext4 /dev/vdb rw", "Render"),
        ("FLY_APP_NAME", "/ {} rw shared:1 - tmpfs tmpfs rw", "Fly"),
        ("KOYEB_APP_NAME", f"/docker/volumes/{'a1' * 32}/_data {{}} rw - ext4 /dev/vda rw", "Koyeb"),
        ("FLY_APP_NAME", "/ {} rw shared:1 - ext4 /dev/vdb rw", None),
        ("RENDER", "/ {.parent} rw - xfs /dev/vdb rw", None),
    ],
)
def test_the_default_database_is_refused_where_the_disk_is_wiped(
    read, monkeypatch, tmp_path, sign, mount, platform
):
    mounts = ["/ / rw - ext4 /dev/vda rw", *filter(None, [mount.format(tmp_path)])]
    (tmp_path / "mounts").write_text("".join(f"2 1 0:1 {one}\n" for one in mounts))
    monkeypatch.setattr(platforms, "MOUNTS", tmp_path / "mounts")
    monkeypatch.setenv(sign, "1")
    with pytest.raises(HostError, match=f"^{platform} wipes.*DATABASE_URL") if platform else nullcontext():
        read(CLEAN)
    assert read(f"{CLEAN}DATABASE_URL=sqlite:///kakajale.db")  # The host has chosen.


def test_railway_says_where_its_volume_is(read, monkeypatch, tmp_path):
    monkeypatch.setenv("RAILWAY_PROJECT_ID", "1")
    monkeypatch.setenv("RAILWAY_VOLUME_MOUNT_PATH", str(tmp_path))
    assert read(CLEAN)
    monkeypatch.setenv("RAILWAY_VOLUME_MOUNT_PATH", str(tmp_path / "data"))
    with pytest.raises(HostError, match="Railway wipes"):
        read(CLEAN)


def test_a_hash_between_a_files_quotes_is_no_comment(read):
    url = "sqlite:///bots #2/kakajale.db"
    assert read(f'{CLEAN}\nDATABASE_URL="{url}"').database_url == url
