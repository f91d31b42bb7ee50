## Data, not prose: what a player may type for a move, separated by commas. Every language's words always work.

typed-rank-A = 1, as, ases, uno, unos
typed-rank-2 = dos, doses
typed-rank-3 = tres, treses
typed-rank-4 = cuatro, cuatros
typed-rank-5 = cinco, cincos
typed-rank-6 = seis, seises
typed-rank-7 = siete, sietes
typed-rank-8 = ocho, ochos
typed-rank-9 = nueve, nueves
typed-rank-10 = diez, dieces
typed-rank-J = sota, sotas, jota, jotas
typed-rank-N = caballo, caballos
typed-rank-Q = reina, reinas, dama, damas
typed-rank-K = rey, reyes
typed-confirm = confirmar, confirmo, sí, vale
typed-cancel = cancelar, no, atrás
typed-hint = pista
typed-rules = reglas
