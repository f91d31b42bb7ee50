### The sandbox's chat page.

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
# A countdown in a message. $amount is a length of time (“40 s”).
sandbox-in = in { $amount }
# A countdown that has run out. $amount is a length of time (“2 min”).
sandbox-ago = { $amount } ago
# In a countdown. $amount is a number (40).
sandbox-seconds = { $amount } s
# In a countdown. $amount is a number (2).
sandbox-minutes = { $amount } min
# In a countdown. $amount is a number (3).
sandbox-hours = { $amount } h
sandbox-bot = bot
# Under a group's title. $count is a number (5).
sandbox-members =
    { $count ->
        [one] 1 member
       *[other] { $count } members
    }
# A note between messages. $name is a person's (Ane).
sandbox-joined = { $name } joined the group
# A note between messages. $name is a person's (Ane).
sandbox-left = { $name } left the group
# A note between messages. $name is the topic's (Cards).
sandbox-topic-created = New topic: { $name }
sandbox-topic-closed = The topic was closed
sandbox-topic-reopened = The topic was reopened
sandbox-upgraded = The group is now a supergroup
