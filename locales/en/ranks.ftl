## My rank

rank-in-group = Tap to see your rank. Only you will see it.
rank-invitation = No results yet. They will show here when you finish a game.
rank-invitation-popup = No results yet. They will show here when you finish a game: /play
rank-caption = 📊 Your rating and results
# After a game's or a player's name. $count: 5
rank-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
# After a player's own score or rating. It may be in a pop-up, of 200 characters in all. $place: 2, $count: 5 (people on that list)
rank-place = place { $place } of { $count }
rank-groups = Rating in each group:
# Ends a list that is too long. $count: 2
rank-more-groups = 👥 Other groups: { $count }
rank-hidden = 🙈 You are hidden from leaderboards.
scope-group = Group
# Among a player's own details. $rating: 1042
goal-place = 🎯 To move up a place, reach { $rating }.
# Among a player's own details. $count: 4 (games still to play)
goal-settle = { $count ->
    [one] 🎯 Your rating is provisional for one more game.
   *[other] 🎯 Your rating is provisional for { $count } more games.
}
goal-defend = 🎯 You are top. Can you stay there?
# Under a player's own rating. $level: hard (the value-* of the next level)
goal-level = 🎯 You have outgrown these bots: they no longer count. Try the { $level } level: /settings
button-rank-full = 🔒 All of it, in private

## Ratings

rating-overall = Overall rating
rating-bots = Rating against bots
rating-here = Rating here
# Told once, when a player's rating first moves, and at the foot of the pages of ratings. $start: 1000
rating-about = A rating measures how well you play. It starts at { $start }, rises when you win and falls when you lose.
# Ends a newcomer's pop-up, of 200 characters in all. $start: 1000
rating-about-short = A rating measures how well you play. It starts at { $start }.
# Under a group's podium, after somebody's first game. It names button-rank.
rating-first = You also have a rating, which measures how well you play: tap “My rank”.

## Why a gain was limited

limit-hinted = ⚖️ Your rating didn't rise: you took a hint.
limit-stand-in = ⚖️ Your rating didn't rise: a bot made most of your moves.
limit-latecomer = ⚖️ Your rating didn't rise: someone took over a bot's seat.
limit-unplayed = ⚖️ Beating someone who hardly played doesn't raise your rating.
# Under a player's own rating. It may be in a pop-up, of 200 characters in all. $games: 10, $ceiling: 1045
limit-provisional = ⚖️ In your first { $games } games, your rating stops at { $ceiling }.
# Under a player's own rating. It may be in a pop-up, of 200 characters in all. $ceiling: 1045
limit-newcomers = ⚖️ Above { $ceiling }, beating new players earns nothing.
limit-few-rivals = ⚖️ To raise your rating further, beat more different people.
# Under a player's own rating. It may be in a pop-up, of 200 characters in all. $gain: 45
limit-daily = ⚖️ A rating rises by at most { $gain } a day.

## Statistics

# It may be in a pop-up, of 200 characters in all. $won: 2, $count: 5 (games)
stat-won = won: { $won }/{ $count }
# Heads the stat-record lines. A game against three bots adds three.
stat-records = Head to head, counting each rival:
# The reader's own record against $name: 👤 Ben, or stat-bots. $won: 2, $lost: 3
stat-record = { $name } · you won { $won }, lost { $lost }
# The name in a stat-record line. $level: normal (a value-*)
stat-bots = 🤖 Bots, { $level } level
# Heads a chart of the rating against bots, in about 20 letters. $game: Kakajale
chart-bots = { $game } · bots

## Past games

result-gave-up = 🚪 Gave up
result-cut-short = Cut short
history = <b>Your recent games.</b> Pick one to go through it move by move.
history-empty = There are no games here.
# On a past game's button. $day: 15, $month: 1
history-date = { $day }/{ $month }
# Heads a replay. $number: 3, $count: 40
replay-step = step { $number } of { $count }
replay-left = That is as far as your game goes.
replay-unknown = I cannot show you that game. To see your own: /my_rank
button-history = 🎞 Recent games
button-next-own = ⏩ My next turn

## A group's ratings

ratings-heading = 📈 This group's ratings
ranking-empty = Nobody has a rating here yet. It takes a game with two people or more.
ranking-in-groups = Each group has its own leaderboard: send /ranking in the group.
button-ratings = 📈 Ratings
button-hide = 🙈 Hide me
button-show = 👀 Show me
