button-achievements = 🎖️ Logros
# Heads the list of them after a game. $count: 2
achievements-new = { $count ->
    [one] 🎖️ ¡Nuevo logro!
   *[other] 🎖️ ¡Nuevos logros!
}
achievements-see = 🎖️ Hay logros nuevos: /mi_puesto
achievements-left = Por conseguir:
achievements-none = Aún no tienes ninguno. Ganar una partida es un buen comienzo.
achievements-terms = Solo cuentan tus propias jugadas, en partidas terminadas y sin pistas. 🤫 = solo te lo digo a ti.
