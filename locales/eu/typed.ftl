## Data, not prose: what a player may type for a move, separated by commas. Every language's words always work.

typed-rank-A = 1, batekoa, bateko, batekoak, bat
typed-rank-2 = bikoa, biko, bikoak, bi
typed-rank-3 = hirukoa, hiruko, hirukoak, hiru
typed-rank-4 = laukoa, lauko, laukoak, lau
typed-rank-5 = bostekoa, bosteko, bostekoak, bost
typed-rank-6 = seikoa, seiko, seikoak, sei
typed-rank-7 = zazpikoa, zazpiko, zazpikoak, zazpi
typed-rank-8 = zortzikoa, zortziko, zortzikoak, zortzi
typed-rank-9 = bederatzikoa, bederatziko, bederatzikoak, bederatzi
typed-rank-10 = hamarrekoa, hamarreko, hamarrekoak, hamar
typed-rank-J = txota, txotak, txotekoa, txoteko, txotekoak, txanka, txankak
typed-rank-N = zaldia, zaldi, zaldiak, zalduna, zaldun, zaldunak
typed-rank-Q = erregina, erreginak
typed-rank-K = erregea, errege, erregeak
typed-confirm = berretsi, bai, ados
typed-cancel = ez, atzera, ez atzera, utzi
typed-hint = aholkua, aholku
typed-rules = arauak
