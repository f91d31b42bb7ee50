months = Urtarrila, Otsaila, Martxoa, Apirila, Maiatza, Ekaina, Uztaila, Abuztua, Iraila, Urria, Azaroa, Abendua
# A year's ending depends on how it is read (2027ko, 2030eko), so it stays bare.
month-of-year = { $month } ({ $year })
champions = { $count ->
    [one] 🎉 Badugu txapelduna!
   *[other] 🎉 Baditugu txapeldunak!
}
hall-way = Ohorezko zerrenda: /sailkapena
hall-heading = 🏛 Ohorezko zerrenda
hall-empty = Oraindik ez dago txapeldunik. Hilabetea amaitzean, joko bakoitzak berea izango du.
honour-season = { $game }: 🏅 { $name } · { $points ->
    [one] puntu bat
   *[other] { $points } puntu
}
season-race = 🏁 Hilabete honetako lehia
season-rule =
    Puntu gehien dituena da hileko txapelduna, zerotik gora badago eta gutxienez { $games } partida jokatu baditu.
    Partida bakoitzean, lehen pertsonak +{ $points } lortzen du, eta azkenak −{ $points }. Botek ez dute balio, ezta { $moves } jokaldi baino gutxiagoko partidek ere.
    Partida uzten duenak { $cost } puntu galtzen ditu, eta inork ez ditu irabazten.
    Bot batek zure jokaldi gehienak egiten baditu, ezin duzu punturik irabazi, galdu baizik.
    Berdinketan, partida gutxien jokatu dituenak irabazten du; bestela, lehenago iritsi denak.
button-hall = 🏛 Ohorezko zerrenda
