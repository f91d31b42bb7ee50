### Why a hint suggests its move. Each follows the move in a pop-up, so keep it under 120 characters.

hint-kakajale-end_on_coins = Solo te queda el dos de oros: lo eches ahora o luego, quedarás en último lugar.
hint-kakajale-only_move = No tienes otra jugada.
hint-kakajale-go_out = Con esta jugada te quedas sin cartas.
hint-kakajale-coins_in_time = No dejes el dos de oros para el final: quien acaba con él queda en último lugar.
hint-kakajale-run_out = Así deberías ganar la ronda. Después podrás soltar todas tus cartas.
hint-kakajale-block_rival = Alguien está a punto de terminar: pónselo difícil.
hint-kakajale-lead_low = Sales tú: aprovecha para quitarte las cartas bajas.
hint-kakajale-shed_low = Te quitas cartas sin gastar las mejores ni separar las iguales.
hint-kakajale-take_lead = Es el momento de gastar tus cartas altas para ganar la ronda.
hint-kakajale-split_low = Estas cartas son demasiado bajas para ganar una ronda: quítate una ahora que puedes.
hint-kakajale-keep_sets = Para jugar tendrías que separar cartas iguales, que juntas valen más.
hint-kakajale-save_high = Guarda tus cartas altas: te harán falta luego para ganar una ronda.
hint-kakajale-keep_lead = Lo más probable es que nadie te siga y vuelvas a salir tú.
hint-kakajale-lead_middle = Sal con cartas medias: las más bajas pueden esperar.
hint-kakajale-skip_next = ¡Plost! Al igualar el valor de la mesa, quien va después pierde el turno.
hint-kakajale-split_to_follow = Merece la pena separar cartas iguales para seguir en esta ronda.
