# Data, not prose: the command's spelling.
command-nextgame = nextgame
command-nextgame-about = Tell me when the group next opens a table
next-game-noted = 🔔 If this group opens a table in the next week, I'll tell you once, in private.
next-game-needs-chat = So that I can write to you, open our private chat and send /start.
next-game-open-now = There is a table open right now: /table
next-game-anonymous = I can't tell who you are: you wrote anonymously or as a channel. Tap to be told, in private, when this group next opens a table.
next-game-in-groups = Send /nextgame in a group, and I'll tell you in private when it next opens a table, within a week.
next-game-list = 🔔 I'll tell you of the next table in:
# A line of the reader's alerts, in private. $group: “Card night”; $days: 6, until it lapses.
next-game-line = { $days ->
    [one] { $group } · 1 day left
   *[other] { $group } · { $days } days left
}
next-game-list-cancel = To cancel, tap the group.
next-game-cancelled = 🔕 Cancelled. I won't write.
next-game-not-asked = You had no alert to cancel.
# A pop-up (200 characters) or a reply. $count: 10.
next-game-too-many = You can ask for this in at most { $count } groups. To cancel one, send me /nextgame in private.
# A pop-up (200 characters) or a reply. $count: 50.
next-game-group-full = At most { $count } people can wait for a group's next table. Open one yourself: /play
# In private, to somebody who asked for it. $group: “Card night”; $game: “👑 Kakajale”.
next-game-alert =
    🔔 { $group }
    A table has opened: { $game }
next-game-again = To hear of the next one too, send /nextgame in the group.
button-notify = 🔔 Tell me
button-unnotify = 🔕 Don't tell me
button-open-chat = 🔒 Open the private chat
button-to-table = 🪑 Go to the table
