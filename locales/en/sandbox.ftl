# The sandbox's chat page.

sandbox-title = Sandbox chat
sandbox-play-as = Play as
sandbox-chats = Chats
sandbox-write = Message
sandbox-send = Send
sandbox-commands = Commands
sandbox-reply = Reply
sandbox-cancel = Cancel
sandbox-ok = OK
sandbox-close = Close
sandbox-only-you = Visible only to you
sandbox-photo = Picture
sandbox-start = Start
sandbox-add-bot = Add the bot to the group
sandbox-empty = No messages yet
sandbox-offline = Connecting…
sandbox-no-answer = The bot did not answer
sandbox-failed = That could not be sent
sandbox-outside-link = This page does not open outside links:
sandbox-edited = edited
sandbox-latest = Go to the latest message
sandbox-rings = Sent with a sound
sandbox-in = in { $amount }
sandbox-ago = { $amount } ago
sandbox-seconds = { $amount } s
sandbox-minutes = { $amount } min
sandbox-hours = { $amount } h
sandbox-bot = bot
sandbox-members =
    { $count ->
        [one] 1 member
       *[other] { $count } members
    }
sandbox-joined = { $name } joined the group
sandbox-left = { $name } left the group
sandbox-topic-created = New topic: { $name }
sandbox-topic-closed = The topic was closed
sandbox-topic-reopened = The topic was reopened
sandbox-upgraded = The group is now a supergroup
