### Why a hint suggests its move. Each follows the move in a pop-up, so keep it under 120 characters.

hint-truc-poor_cards = Estas cartas son flojas y es probable que las nuevas te salgan mejores.
hint-truc-keep_cards = Tus cartas valen. A tu rival no parecen gustarle las suyas.
hint-truc-refusing_loses_game = Si dices «no quiero», pierdes la partida. No tienes nada que perder.
hint-truc-likely_ahead = Aunque tu rival vaya en serio, es probable que tengas mejores cartas.
hint-truc-worth_the_risk = Puede que lleves peores cartas, pero con este marcador rendirte cuesta más que intentarlo.
hint-truc-suspect_bluff = Puede ser un farol. Si siempre cedes, tu rival lo repetirá.
hint-truc-more_to_come = Tras una subida tan temprana suele venir otra. Tus cartas no dan para tanto.
hint-truc-not_worth_the_risk = Tienes muy pocas opciones como para jugarte más puntos.
hint-truc-not_worth_the_game = Tus cartas no son tan seguras como para jugarte toda la partida.
hint-truc-nothing_to_lose = Si pierdes esta mano pierdes la partida igualmente. Ve a por todo.
hint-truc-almost_sure = Es muy difícil que pierdas esta mano. Puede que tu rival acepte.
hint-truc-best_chance = Si tu rival dice «no quiero», pierde la partida. Esta mano es tu mejor ocasión.
hint-truc-strong_hand = Es probable que ganes esta mano: haz que valga más.
hint-truc-opponent_held_back = Tu rival no ha subido. Tus cartas, sin ser grandes, pueden ser las mejores.
hint-truc-opponent_gives_way = Tu rival ha subido, pero ya ha cedido antes. Tus cartas no son malas: sube tú también.
hint-truc-bluff = Tus cartas son flojas, pero tu rival tampoco parece llevar gran cosa y puede rendirse.
hint-truc-last_card = Es tu última carta y no te compensa pedir más.
hint-truc-lead_high = Tu carta más alta es la que más opciones tiene de llevarse esta baza.
hint-truc-win_cheaply = Es tu carta más baja de las que ganan la baza.
hint-truc-spoil = No puedes superar esa carta, pero si la igualas empatas la baza.
hint-truc-cannot_win = No puedes ganar esta baza: suelta tu carta más baja.
