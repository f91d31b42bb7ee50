# Data, not prose: twelve names, with a comma and a space between each two.
months = January, February, March, April, May, June, July, August, September, October, November, December
# A heading. In Basque a year's ending depends on how it is read (2027ko, 2030eko), so it stays bare.
# $month: January, $year: 2027
month-of-year = { $month } { $year }

## This month's points

season-heading = 🏆 This group's leaderboard
season-empty = Nobody has points yet this month. It takes a game with two people or more. Who will be first?
# Folded under the leaderboard, so only its start is in sight. $games: 5, $points: 10, $cost: 20, $moves: 10
season-rule =
    The month's champion has the most points, above zero, from at least { $games } games.
    A game gives from +{ $points } (first) to −{ $points } (last), leaving out the bots.
    Giving up costs { $cost }.
    Friendly games give no points, nor do games of under { $moves } moves.
# Under a group's podium, where each name has its points, as “+10”. One line of a phone: about 38 characters.
season-earned = 🏆 Points for the month: /ranking
season-unearned = 🏆 This game gave no points for the month: /ranking
# A player's own score in a group. It may be in a pop-up, of 200 characters in all. $points: +13
season-own = Points this month: { $points }

## Champions

# Heads the news in a group, once a month. $count: 2 (one for each game)
champions = { $count ->
    [one] 🎉 We have a champion!
   *[other] 🎉 We have champions!
}
hall-way = Hall of fame: /ranking
hall-heading = 🏛 Hall of fame
hall-empty = No champion yet. One is crowned for each game when the month ends.
# A line of the hall of fame. $game: 👑 Kakajale, $name: Ane, $points: 50
honour-season = { $game }: 🏅 { $name } · { $points ->
    [one] 1 point
   *[other] { $points } points
}
button-hall = 🏛 Hall of fame
