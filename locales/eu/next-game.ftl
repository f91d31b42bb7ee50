# Data, not prose: the command's spelling.
command-nextgame = abisatu
command-nextgame-about = Abisatu niri mahaia zabaltzen denean
next-game-noted = 🔔 Talde honek datozen zazpi egunetan mahairik zabaltzen badu, pribatuan abisatuko dizut, behin.
next-game-needs-chat = Zuri idatzi ahal izateko, ireki txat pribatua eta bidali /start.
next-game-open-now = Oraintxe bada mahai bat zabalik: /mahaia
next-game-anonymous = Ez dakit nor zaren: anonimoki edo kanal gisa idatzi duzu. Sakatu, eta pribatuan abisatuko dizut talde honek mahaia zabaltzen duenean.
next-game-in-groups = Idatzi /abisatu talde batean, eta pribatuan abisatuko dizut hurrengo zazpi egunetan mahairik zabaltzen badu.
next-game-list = 🔔 Talde hauetan mahaia zabaltzean abisatuko dizut:
# A line of the reader's alerts, in private. $group: “Card night”; $days: 6, until it lapses.
next-game-line = { $days ->
    [one] { $group } · beste egun batez
   *[other] { $group } · beste { $days } egunez
}
next-game-list-cancel = Abisua kentzeko, sakatu taldea.
next-game-cancelled = 🔕 Kenduta. Ez dizut abisatuko.
next-game-not-asked = Ez zeneukan abisurik eskatuta.
# A pop-up (200 characters) or a reply. $count: 10.
next-game-too-many = Gehienez { $count } taldetan eska dezakezu abisua. Bat kentzeko, idatzi /abisatu txat pribatuan.
# A pop-up (200 characters) or a reply. $count: 50.
next-game-group-full = Gehienez { $count } lagun egon daitezke talde baten hurrengo mahaiaren zain. Zabaldu zuk bat: /jokatu
# In private, to somebody who asked for it. $group: “Card night”; $game: “👑 Kakajale”.
next-game-alert =
    🔔 { $group }
    Mahaia zabaldu dute: { $game }
next-game-again = Hurrengoaren berri ere izateko, idatzi /abisatu taldean.
button-notify = 🔔 Abisatu niri
button-unnotify = 🔕 Ez abisatu
button-open-chat = 🔒 Ireki txat pribatua
button-to-table = 🪑 Joan mahaira
