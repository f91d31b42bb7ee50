## Kakajale: the board's picture. Two short lines, which read as one.

picture-play-one = Bota { $rank ->
    [3] hiruko bat
    [4] lauko bat
    [5] bosteko bat
    [6] seiko bat
    [7] zazpiko bat
    [8] zortziko bat
    [9] bederatziko bat
    [10] hamarreko bat
    [jack] txota bat
    [knight] zaldi bat
    [king] errege bat
    [1] bateko bat
   *[2] biko bat
}
picture-play-several = Bota { $count ->
    [2] bi
    [3] hiru
    [4] lau
    [5] bost
    [6] sei
    [7] zazpi
    [8] zortzi
    [9] bederatzi
    [10] hamar
    [11] hamaika
   *[12] hamabi
} { $rank ->
    [3] hiruko
    [4] lauko
    [5] bosteko
    [6] seiko
    [7] zazpiko
    [8] zortziko
    [9] bederatziko
    [10] hamarreko
    [jack] txota
    [knight] zaldi
    [king] errege
    [1] bateko
   *[2] biko
}
picture-or-higher = { $count ->
    [1] edo karta altuago bat
    [2] edo bikote altuago bat
    [3] edo hirukote altuago bat
   *[other] edo { $count } berdin, altuagoak
}
picture-or-two-of-coins = edo biko urrea
picture-opening = Hiruko urreak
picture-opening-how = hasten du partida
picture-lead-how = bota nahi duzuna

## Le Truc: the board's picture. Two short lines, which read as one.

picture-beat = Gainditu { $rank ->
    [9] bederatzikoa
    [10] hamarrekoa
    [J] txota
    [Q] erregina
    [K] erregea
    [A] batekoa
   *[8] zortzikoa
}
picture-beat-how = karta altuago batekin
picture-unbeatable = Zazpikoa da altuena
picture-unbeatable-how = berdindu baino ezin da
picture-no-card = Mahaia hutsik
picture-no-card-how = altuenak irabazten du
