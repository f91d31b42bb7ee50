import json

import pytest

pytestmark = pytest.mark.slow

BUTTON = {"text": "a", "callback_data": "a"}


def keyboard(*rows):
    return {"reply_markup": {"inline_keyboard": list(rows)}}


def html(text):
    return {"text": text, "parse_mode": "HTML"}


async def test_html_becomes_text_and_entities_counted_in_utf16(api, group, ane):
    source = f' 😀<b>a&lt;<i>b</i></b> <a href="tg://user?id={ane.id}">Ane</a> &amp;lt; /help\n'
    sent = await api("sendMessage", chat_id=group.id, **html(source))
    assert sent["text"] == group.messages[-1].text == "😀a<b Ane &lt; /help"
    assert sent["entities"] == [
        {"type": "bold", "offset": 2, "length": 3},
        {"type": "italic", "offset": 4, "length": 1},
        {"type": "text_mention", "offset": 6, "length": 3, "user": ane.to_json()},
        {"type": "bot_command", "offset": 15, "length": 5},
    ]


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("😀 example.com, <b>A.EUS</b>.", [("url", "example.com"), ("url", "A.EUS")]),
        ("exam<b>ple.</b>com 😀.ws", [("url", "example.com"), ("url", "😀.ws")]),
        ("пример.рф 1.2.3.4:80", [("url", "пример.рф"), ("url", "1.2.3.4:80")]),
        ("(https://t.me/a?b=c#d ton://e", [("url", "https://t.me/a?b=c#d"), ("url", "ton://e")]),
        ("#offer $USD @someone", [("hashtag", "#offer"), ("cashtag", "$USD"), ("mention", "@someone")]),
        ("ane@example.com", [("email", "ane@example.com")]),
        ("+34 600 123 456", [("phone_number", "+34 600 123 456")]),
        ('<a href="https://t.me/a">a.com #b</a> <code>$USD /help</code> <pre>a.com</pre>', []),
        ("J.R. J.Ramos a.Com 1.5 1.2.3.400 #1 a#b $usd 5$ +13 a.\u2060com #\u2060a", []),
    ],
)
async def test_links_and_tags_are_found_outside_links_and_code(api, group, source, found):
    sent = await api("sendMessage", chat_id=group.id, **html(source))
    units = sent["text"].encode("utf-16-le")
    assert found == [
        (one["type"], units[2 * one["offset"] :][: 2 * one["length"]].decode("utf-16-le"))
        for one in sent.get("entities", ())
        if one["type"] not in ("bold", "text_link", "code", "pre")
    ]


@pytest.mark.parametrize(
    ("params", "reason"),
    [
        (html("ñ < 2 >"), 'can\'t parse entities: Unsupported start tag "" at byte offset 3'),
        (html("a<br>"), 'can\'t parse entities: Unsupported start tag "br"'),
        (html("<b>a"), "can't parse entities: Can't find end tag"),
        (html("a</b>"), "can't parse entities: Unexpected end tag"),
        (html("<b><i>a</b></i>"), "can't parse entities: Unmatched end tag"),
        (html("a <3"), "can't parse entities: Unclosed start tag"),
        (html("<span>a</span>"), 'can\'t parse entities: Tag "span" must have class'),
        (html('<tg-time unix="1.5" format="r">a</tg-time>'), "can't parse entities: Invalid date"),
        (html('<tg-time unix="1" format="rt">a</tg-time>'), "can't parse entities: Invalid date"),
        (html("<b> </b>"), "message text is empty"),
        ({"text": "😀" * 2048 + "a"}, "message is too long"),
        (keyboard([{"text": "a", "callback_data": "ñ" * 33}]), "BUTTON_DATA_INVALID"),
        (keyboard([{"text": "a", "callback_data": ""}]), "BUTTON_DATA_INVALID"),
        (keyboard([{"text": "a"}]), "can't parse inline keyboard button"),
        (keyboard([{**BUTTON, "style": "red"}]), "can't parse inline keyboard button: Invalid button style"),
        (keyboard([BUTTON] * 9), "reply markup is too long"),
        (keyboard(*[[BUTTON]] * 101), "reply markup is too long"),
        ({"reply_markup": "{"}, "can't parse reply_markup"),
        ({"reply_parameters": {"message_id": 99}}, "message to be replied not found"),
    ],
)
async def test_a_bad_message_is_refused_and_not_posted(api, group, params, reason):
    before = group.messages
    refusal = await api.refusal("sendMessage", **{"chat_id": group.id, "text": "a", **params})
    assert refusal.startswith(f"400 Bad Request: {reason}")
    assert group.messages == before


async def test_a_message_at_every_limit_passes(api, group):
    rows = [[BUTTON] * 8] * 12 + [[{"text": "a", "callback_data": "ñ" * 32}] * 4]
    await api("sendMessage", chat_id=group.id, **html(f"<b>{'&amp;' * 4096}</b>"), **keyboard(*rows))
    assert sum(map(len, group.messages[-1].buttons)) == 100


async def test_a_time_is_an_entity_that_an_old_server_refuses(api, sandbox, group):
    message = {"chat_id": group.id, **html('ñ <tg-time unix="1800000060" format="r">60 s</tg-time>')}
    sent = await api("sendMessage", **message)
    assert (sent["text"], sent["entities"]) == (
        "ñ 60 s",
        [{"type": "date_time", "offset": 2, "length": 4, "unix_time": 1800000060, "date_time_format": "r"}],
    )
    sandbox.knows_tg_time = False
    assert await api.refusal("sendMessage", **message) == (
        '400 Bad Request: can\'t parse entities: Unsupported start tag "tg-time" at byte offset 3'
    )


async def test_a_buttons_style_is_kept_and_changing_it_is_an_edit(api, group):
    board = await api.board(group, **keyboard([BUTTON]))
    assert board.button("a").style is None
    for style in ("primary", "success", "danger"):
        styled = keyboard([{**BUTTON, "style": style}])
        edited = await api("editMessageReplyMarkup", chat_id=group.id, message_id=board.id, **styled)
        assert (board.button("a").style, edited["reply_markup"]) == (style, styled["reply_markup"])


async def test_a_message_is_silent_only_on_request(api, group):
    assert not (await api.board(group)).silent
    assert (await api.board(group, disable_notification=True)).silent


async def test_a_form_is_decoded_by_parameter_name(api, sandbox, group):
    form = {"chat_id": group.id, "text": "12", "reply_markup": json.dumps({"inline_keyboard": [[BUTTON]]})}
    await api.http.post(api.url("SENDMESSAGE"), data=form)
    assert sandbox.calls[-1].method == "sendMessage"
    assert sandbox.calls[-1].params == {"chat_id": group.id, "text": "12", **keyboard([BUTTON])}


async def test_an_edit_must_change_something_and_drops_buttons_it_omits(api, group):
    board = await api.board(group)
    target = {"chat_id": group.id, "message_id": board.id}
    await api("editMessageText", **target, text="board")
    assert board.buttons == []
    refusal = await api.refusal("editMessageText", **target, **html("board<b></b> "))
    assert refusal.startswith("400 Bad Request: message is not modified: ")
    await api("editMessageReplyMarkup", **target, **keyboard([BUTTON]))
    assert (board.text, board.buttons[0][0].data) == ("board", "a")


async def test_only_the_bots_own_live_messages_can_be_changed(api, clock, group, ane):
    theirs, gone, old = ane.say(group, "hi"), await api.board(group), await api.board(group)
    gone.delete()
    clock.time += 48 * 3600 + 1
    for method, message, reason in [
        ("editMessageText", theirs, "message can't be edited"),
        ("editMessageText", gone, "message to edit not found"),
        ("deleteMessage", gone, "message to delete not found"),
        ("deleteMessage", old, "message can't be deleted"),
    ]:
        refusal = await api.refusal(method, chat_id=group.id, message_id=message.id, text="new")
        assert refusal == f"400 Bad Request: {reason}"


async def test_a_photo_has_a_caption_and_no_text(api, group, picture):
    sent = (await api.upload("sendPhoto", "photo", picture, chat_id=group.id, caption="hand"))["result"]
    message, target = group.messages[-1], {"chat_id": group.id, "message_id": sent["message_id"]}
    assert (message.photo, message.text, sent["photo"][0]["width"]) == (picture, "hand", 30)
    assert "no text in the message" in await api.refusal("editMessageText", **target, text="a")
    assert "caption is too long" in await api.refusal("editMessageCaption", **target, caption="a" * 1025)
    await api("sendPhoto", chat_id=group.id, photo=sent["photo"][0]["file_id"])
    assert group.messages[-1].photo == picture

    media = json.dumps({"type": "document", "media": "attach://new", "caption": "data"})
    await api.upload("editMessageMedia", "new", b"{}", **target, media=media)
    assert (message.photo, message.document, message.text) == (None, b"{}", "data")


async def test_a_photo_must_be_a_picture(api, group):
    body = await api.upload("sendPhoto", "photo", b"not a picture", chat_id=group.id)
    assert body["description"] == "Bad Request: IMAGE_PROCESS_FAILED"


async def test_command_menus_go_by_scope_then_language(api, sandbox, group, ane):
    def menu(name):
        return [{"command": name, "description": "d"}]

    groups = {"type": "all_group_chats"}
    await api("setMyCommands", commands=menu("jolastu"))
    await api("setMyCommands", commands=menu("jugar"), language_code="es")
    await api("setMyCommands", commands=menu("mahaia"), scope=groups)
    ane.language_code = "es-ES"
    assert sandbox.menus.shown_to(ane, ane.private) == menu("jugar")
    assert sandbox.menus.shown_to(ane, group) == await api("getMyCommands", scope=groups) == menu("mahaia")
    await api("deleteMyCommands", scope=groups)
    assert sandbox.menus.shown_to(ane, group) == menu("jugar")
    assert "BOT_COMMAND_INVALID" in await api.refusal("setMyCommands", commands=menu("Año"))
