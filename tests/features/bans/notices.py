"""What the bot has said in a chat."""


def heard(chat):
    return [one.text for one in chat.messages if one.from_bot and not one.deleted]


def notices(chat):
    return [text for text in heard(chat) if "🚫" in text]
