## What a player may type for a move, separated by commas. Every language's words always work.

typed-rank-A = 1, batekoa, bateko
typed-rank-2 = bikoa, biko
typed-rank-3 = hirukoa, hiruko
typed-rank-4 = laukoa, lauko
typed-rank-5 = bostekoa, bosteko
typed-rank-6 = seikoa, seiko
typed-rank-7 = zazpikoa, zazpiko
typed-rank-8 = zortzikoa, zortziko
typed-rank-9 = bederatzikoa, bederatziko
typed-rank-10 = hamarrekoa, hamarreko
typed-rank-J = txota, txanka
typed-rank-N = zaldia, zaldi, zalduna
typed-rank-Q = erregina
typed-rank-K = erregea, errege
