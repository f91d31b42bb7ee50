# Data, not prose: twelve names, with a comma and a space between each two.
months = Urtarrila, Otsaila, Martxoa, Apirila, Maiatza, Ekaina, Uztaila, Abuztua, Iraila, Urria, Azaroa, Abendua
# A heading. In Basque a year's ending depends on how it is read (2027ko, 2030eko), so it stays bare.
# $month: January, $year: 2027
month-of-year = { $month } ({ $year })

## This month's points

season-heading = 🏆 Taldeko sailkapena
season-empty = Hilabete honetan inork ez du punturik oraindik. Gutxienez bi lagunek jokatu behar dute. Nor izango da lehena?
# Folded under the leaderboard, so only its start is in sight. $games: 5, $points: 10, $cost: 20, $moves: 10
season-rule =
    Puntu gehien dituena da hileko txapelduna, zerotik gora badago eta gutxienez { $games } partida jokatu baditu.
    Partida bakoitzean, lehenak { $points } puntu irabazten ditu, eta azkenak { $points } galtzen, botak kontuan hartu gabe.
    Partida uzten duenak { $cost } puntu galtzen ditu.
    Lagunarteko partidek ez dute punturik ematen, ezta { $moves } jokaldi baino gutxiagokoek ere.
# Under a group's podium, where each name has its points, as “+10”. One line of a phone: about 38 characters.
season-earned = 🏆 Hileko puntuak: /sailkapena
season-unearned = 🏆 Partida honek ez du hileko punturik eman: /sailkapena
# A player's own score in a group. It may be in a pop-up, of 200 characters in all. $points: +13
season-own = Hileko puntuak: { $points }

## Champions

# Heads the news in a group, once a month. $count: 2 (one for each game)
champions = { $count ->
    [one] 🎉 Badugu txapelduna!
   *[other] 🎉 Baditugu txapeldunak!
}
hall-way = Ohorezko zerrenda: /sailkapena
hall-heading = 🏛 Ohorezko zerrenda
hall-empty = Oraindik ez dago txapeldunik. Hilabetea amaitzean, joko bakoitzak berea izango du.
# A line of the hall of fame. $game: 👑 Kakajale, $name: Ane, $points: 50
honour-season = { $game }: 🏅 { $name } · { $points ->
    [one] puntu bat
   *[other] { $points } puntu
}
button-hall = 🏛 Ohorezko zerrenda
