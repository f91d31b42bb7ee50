months = January, February, March, April, May, June, July, August, September, October, November, December
month-of-year = { $month } { $year }
champions = { $count ->
    [one] 🎉 We have a champion!
   *[other] 🎉 We have champions!
}
hall-way = Hall of fame: /ranking
hall-heading = 🏛 Hall of fame
hall-empty = No champion yet. One is crowned for each game when the month ends.
honour-season = { $game }: 🏅 { $name } · { $points ->
    [one] 1 point
   *[other] { $points } points
}
season-race = 🏁 This month's race
season-rule =
    The month's champion has the most points, above zero, from at least { $games } games.
    A game gives from +{ $points }, for the first of its people, to −{ $points }, for the last. Bots do not count, nor do games of under { $moves } moves.
    Giving up costs { $cost }, and earns nobody anything.
    A game that a bot mostly plays for you can only cost you points.
    A tie goes to whoever played fewer games, then to whoever got there first.
button-hall = 🏛 Hall of fame
