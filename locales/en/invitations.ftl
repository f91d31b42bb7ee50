## Inviting

command-invite = invite
command-invite-about = Play anyone, by a link
private-invite = Invitations are made in the private chat.
invite-pick = Which game? You'll get a link to share anywhere, and everyone plays from their own chat with me.
invite-link = 🔗 Whoever opens this link sits down. It works until the game starts, for two days at most:
invite-withdrawn = The link is withdrawn, and nobody else can sit down.
invite-start = I'll tell you when someone sits down. On Start, bots take the free seats.
invite-full = The table is full. Tap Start to deal.
invite-wait = Host: { $host }. I'll tell you when the cards are dealt.
invite-pitch = Come and play { $game } with me!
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
host-only = Only the table's host can do that.
too-many-invitations = You have { $count } invitations open, the most one can. Start or leave one first: /my_games
too-many-private-tables = You're at { $count } private tables, the most one can. Finish or leave one first: /my_games

## A player's tables

command-games = my_games
command-games-about = Every table I sit at
private-games = Your tables are listed in the private chat.
no-tables = You're not at any table. Play the bots, or invite someone: /invite
my-tables = Your tables
my-tables-waiting =
    { $count ->
        [0] None is waiting for you. Tap one to open it.
        [one] One is waiting for you. Tap one to open it.
       *[other] { $count } are waiting for you. Tap one to open it.
    }
my-tables-more = Not listed: { $count }.
my-tables-your-turn = ▶️ Your turn
my-tables-playing = ⏳
my-tables-paused = ⏸ Paused
my-tables-lobby = 🪑 Not started
my-tables-parked = ⚠️
my-tables-over = 🏁
typed-no-game = A typed move goes to the game on screen, and none is in play there. To open one: /my_games
