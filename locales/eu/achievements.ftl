button-achievements = 🎖️ Lorpenak
# Heads the list of them after a game. $count: 2
achievements-new = { $count ->
    [one] 🎖️ Lorpen berria!
   *[other] 🎖️ Lorpen berriak!
}
achievements-see = 🎖️ Lorpen berriak: /nire_postua
achievements-left = Lortzeko daudenak:
achievements-none = Oraindik ez duzu bat ere. Partida bat irabaztea hasiera ona da.
achievements-terms = Zure jokaldiek bakarrik balio dute, aholkurik gabe amaitutako partidetan. 🤫 = zuri bakarrik esaten dizut.
