"""Which failures let a message that goes once be sent again."""

import pytest
from telegram.error import BadRequest, TimedOut

from telebot.chat.bot_api.sender import Redo
from telebot.chat.bot_api.transport import NotSent
from telebot.chat.delivery.once import undoing_if_unsent


@pytest.mark.parametrize("error", [BadRequest("No"), NotSent("Late"), Redo(), TimedOut()], ids=repr)
async def test_only_a_call_with_no_answer_keeps_its_mark(error):
    marks = ["sent"]

    async def undo():
        marks.clear()

    with pytest.raises(type(error)):
        async with undoing_if_unsent(undo):
            raise error
    assert bool(marks) == isinstance(error, TimedOut)
