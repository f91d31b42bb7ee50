"""Tables that friends play from their private chats, seated by a link."""
