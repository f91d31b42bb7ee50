import json

import pytest

from telebot.pictures import avatar

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("method", "field", "limit"),
    [("MyDescription", "description", 512), ("MyShortDescription", "short_description", 120)],
)
async def test_a_description_has_a_limit_and_a_language_without_one_shows_the_default(
    api, method, field, limit
):
    async def shown(**language):
        return (await api(f"get{method}", **language))[field]

    assert await shown() == ""
    await api(f"set{method}", **{field: "ñ" * limit})
    await api(f"set{method}", **{field: "Kaixo"}, language_code="eu")
    assert [await shown(language_code=code) for code in ("eu", "es")] == ["Kaixo", "ñ" * limit]
    assert (await api.refusal(f"set{method}", **{field: "x" * (limit + 1)})).startswith("400")
    assert "language" in await api.refusal(f"set{method}", language_code="es-ES")
    await api(f"set{method}", language_code="eu")
    assert await shown(language_code="eu") == "ñ" * limit


async def test_a_profile_photo_is_a_new_upload_of_a_jpeg(api, sandbox, ane, picture):
    photo = json.dumps({"type": "static", "photo": "attach://face"})
    assert not (await api.upload("setMyProfilePhoto", "face", picture, photo=photo))["ok"]
    assert (await api("getUserProfilePhotos", user_id=sandbox.bot_id))["total_count"] == 0
    assert (await api.upload("setMyProfilePhoto", "face", avatar.FILE.read_bytes(), photo=photo))["ok"]
    ((size,),) = (await api("getUserProfilePhotos", user_id=sandbox.bot_id))["photos"]
    again = json.dumps({"type": "static", "photo": size["file_id"]})
    assert "uploaded" in await api.refusal("setMyProfilePhoto", photo=again)
    assert (await api("getUserProfilePhotos", user_id=ane.id))["photos"] == []
