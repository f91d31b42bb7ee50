command-nextgame = abisatu
command-nextgame-about = Abisatu taldeak mahaia zabaltzen duenean
next-game-noted = 🔔 Talde honek datozen zazpi egunetan mahairik zabaltzen badu, pribatuan abisatuko dizut, behin.
next-game-needs-chat = Zuri idatzi ahal izateko, gure txat pribatua irekita eta abiarazita eduki behar duzu.
next-game-open-now = Oraintxe bada mahai bat zabalik: /mahaia
next-game-anonymous = Ez dakit nor zaren: anonimoki edo kanal gisa idatzi duzu. Sakatu, eta pribatuan abisatuko dizut talde honek mahaia zabaltzen duenean.
next-game-in-groups = Idatzi /abisatu talde batean, eta pribatuan abisatuko dizut hurrengo zazpi egunetan mahairik zabaltzen badu.
next-game-list = 🔔 Talde hauetan mahaia zabaltzean abisatuko dizut:
next-game-line = { $days ->
    [one] { $group } · beste egun batez
   *[other] { $group } · beste { $days } egunez
}
next-game-list-cancel = Abisua kentzeko, sakatu taldea.
next-game-cancelled = 🔕 Kenduta. Ez dizut abisatuko.
next-game-not-asked = Ez zeneukan abisurik eskatuta.
next-game-too-many = { $count } taldetan duzu abisua eskatuta, eta ezin da gehiagotan. Kendu bat: idatzi /abisatu txat pribatuan.
next-game-group-full = { $count } lagun daude talde honen hurrengo mahaiaren zain, eta ez dago leku gehiagorik. Zabaldu zuk bat: /jokatu
next-game-alert =
    🔔 { $group }
    Mahaia zabaldu dute: { $game }
next-game-again = Hurrengoaren berri ere izateko, idatzi /abisatu taldean.
button-notify = 🔔 Abisatu niri
button-unnotify = 🔕 Ez abisatu
button-open-chat = 🔒 Ireki txat pribatua
button-to-table = 🪑 Joan mahaira
