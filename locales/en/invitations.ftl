## Inviting

# Data, not prose: the command's spelling.
command-invite = invite
command-invite-about = Play anyone, by a link
private-invite = Invitations are made in the private chat.
invite-pick = Which game? You'll get a link to share anywhere, and everyone plays from their own chat with me.
invite-link = 🔗 Whoever opens this link within two days sits down:
invite-withdrawn = The link is withdrawn, and nobody else can sit down.
invite-start = On Start, bots take the free seats.
invite-full = The table is full. Tap Start to deal.
# In a guest's lobby. $host: “Ane”.
invite-wait = Host: { $host }. I'll tell you when the cards are dealt.
# A player sends this to a friend, with the link. $game: “Le Truc”.
invite-pitch = Come and play { $game } with me!
# The same for a friendly table. $game: “Le Truc”.
invite-pitch-friendly = Come and play { $game } with me! It's a friendly game: no clock and no points.
invite-clock = How long for each turn? With hours, you play at leisure: I write when it's your turn.
button-share = 📨 Share
button-withdraw = 🚫 Withdraw link
button-new-link = 🔗 New link
button-unqueue = ↩️ Don't pass

## Why not

invitation-unknown = This invitation has been withdrawn, or its link is incomplete. Ask for a new one, or make your own: /invite
invitation-expired = This invitation has expired. Ask for a new one, or make your own: /invite
invitation-closed = That table is closed. To open your own: /invite
invitation-started = That game has started already. To open your own table: /invite
invitation-full = That table is full. To open your own: /invite
invitation-rated-now = That table is no longer friendly: it plays for points, with a clock. Sit down all the same?
host-only = Only the table's host can do that.
# A pop-up (200 characters). $count: 5.
too-many-invitations = You can have at most { $count } invitations open. Start or leave one first: /my_games
# A pop-up (200 characters) or a reply. $count: 20.
too-many-private-tables = You can be at no more than { $count } private tables. Finish or leave one first: /my_games

## A player's tables

# Data, not prose: the command's spelling.
command-games = my_games
command-games-about = Every table I sit at
private-games = Your tables are listed in the private chat.
no-tables = You're not at any table. Play the bots, or invite someone: /invite
my-tables = Your tables
# Above a button for each table. $count: 2, those at which the reader is awaited.
my-tables-waiting =
    { $count ->
        [0] None is waiting for you. Tap one to open it.
        [one] One is waiting for you. Tap one to open it.
       *[other] { $count } are waiting for you. Tap one to open it.
    }
# Under a list that was cut short. $count: 3, the tables left out.
my-tables-more = Not listed: { $count }.
my-tables-your-turn = ▶️ Your turn
my-tables-playing = ⏳
my-tables-paused = ⏸ Paused
my-tables-lobby = 🪑 Not started
my-tables-parked = ⚠️
my-tables-over = 🏁
typed-no-game = I don't know which game that move is for. Pick one: /my_games
