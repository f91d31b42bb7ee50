## My rank

rank-in-group = Tap to see your rank. Only you will see it.
rank-invitation = You have not finished a game yet. One is enough for your first rating. What shall we play?
rank-invitation-popup = You have not finished a game yet. One is enough for your first rating: /play
rank-caption = 📊 Your rating and results
rank-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
rank-place = { $place } of { $count }
rank-more-groups = 👥 Other groups: { $count }
rank-unrated = No rating yet.
rank-untried = { $game }: you have yet to try it!
rank-provisional = ? = provisional until { $count } games are played
rank-hidden = 🙈 You are hidden from leaderboards.
scope-overall = Overall
scope-bots = Against bots
scope-bots-short = Bots
scope-group = Group
scope-here = Here
goal-place = { $count ->
    [one] 🎯 Just one point to the next place.
   *[other] 🎯 { $count } points to the next place.
}
goal-settle = { $count ->
    [one] 🎯 One more game settles your rating.
   *[other] 🎯 { $count } more games settle your rating.
}
goal-defend = 🎯 You are top. Can you stay there?
goal-level = 🎯 You have outgrown these bots: they no longer count. Try the { $level } level: /settings
button-rank-full = 🔒 All of it, in private

## Why a gain was limited

limit-hinted = ⚖️ No gain: you took a hint.
limit-stand-in = ⚖️ No gain: a bot made most of your moves.
limit-latecomer = ⚖️ No gain: someone took over a bot's seat.
limit-unplayed = ⚖️ Beating someone who hardly played earns nothing.
limit-provisional = ⚖️ A provisional rating (?) goes no higher than { $ceiling }.
limit-newcomers = ⚖️ From { $ceiling } up, new players (?) don't count.
limit-few-rivals = ⚖️ To go higher, beat more different people.
limit-daily = ⚖️ A rating rises { $gain } points a day at most.

## Statistics

stat-won = won: { $won }/{ $count }
stat-records = Head to head (won–lost):
chart-bots = { $game } · bots

## Past games

result-gave-up = 🚪 Gave up
result-cut-short = Cut short
history = <b>Your recent games.</b> Pick one to go through it move by move.
history-empty = There are no games here.
history-date = { $day }/{ $month }
replay-step = step { $number } of { $count }
replay-left = That is as far as your game goes.
replay-unknown = I cannot show you that game. To see your own: /my_rank
button-history = 🎞 Recent games
button-next-own = ⏩ My next turn

## The group's leaderboard

ranking-heading = 🏆 This group's leaderboard
ranking-all-time = all time
ranking-month = 📅 This month's change in rating
ranking-unplayed = First place is up for grabs!
ranking-empty = The leaderboard is empty. Games with two people or more count. Who will be first?
ranking-in-groups = Each group has its own leaderboard: send /ranking in the group.
button-hide = 🙈 Hide me
button-show = 👀 Show me
