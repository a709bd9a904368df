## Positions that are given, not dealt

card-unknown = { $case ->
        [nom] die unbekannte Karte
        [acc] die unbekannte Karte
       *[plain] unbekannte Karte
    }
deal-given = deine Stellung
piles-not-object = "piles" muss ein Objekt sein, das die Karten jedes Stapels unter dessen Namen angibt, etwa t1 oder w1
piles-beside-tableau = Eine Datei hat entweder "piles" für eine Stellung oder "tableau" und "stock" für ein neues Spiel
position-no-such-pile = { $game } hat keinen Stapel „{ $text }“
position-place = { $case ->
        [in] in Stapel
       *[plain] Stapel
    } { $name }
pile-given-twice = Die Karten { FORM($place, case: "in") } sind doppelt angegeben
pass-out-of-range = { $most ->
        [one] Diese Variante zählt keine Durchgänge, lass "pass" also weg
       *[other] "pass" muss eine ganze Zahl von 1 bis { $most } sein
    }
pass-beside-tableau = Ein neues Spiel ist im ersten Durchgang. Gib für einen späteren die "piles" einer Stellung an
unknown-in-deal = Ein neues Spiel nennt jede Karte. Gib für eine Partie mit unbekannten Karten eine Stellung mit "piles" an
position-card-foreign = { $game } wird ohne { $card } gespielt
position-card-repeated = { $most ->
        [one] { $fault }, in { AND($names) }
       *[other] { $fault }, in { AND($names) }, aber im Spiel gibt es davon nur { $most }
    }
position-too-many = Es sind zu viele Karten: { $found }, aber { $game } hat { $wanted }
position-too-few = Es sind zu wenige Karten: { $found }, aber { $game } hat { $wanted }. { $cause }
position-lacks-count = { $count ->
        [one] 1 Karte fehlt. Eine Karte, die du nicht siehst, schreibst du als ??
       *[other] { $count } Karten fehlen. Eine Karte, die du nicht siehst, schreibst du als ??
    }
position-lacks-cards = { $count ->
        [one] { AND($cards) } fehlt
       *[other] { AND($cards) } fehlen
    }
link-pile-count = Er enthält nicht die { $wanted } Stapel seiner Stellung

## Why a pile cannot be as it was given

pile-impossible = Das kann { FORM($pile, case: "in") } ({ $name }) nicht vorkommen: { $cause }
never-face-down = Eine Karte ist als verdeckt markiert, was es dort bei { $game } nie gibt
holds-one-card = Dort liegt höchstens eine Karte, nicht { $count }
stock-too-large = Der Talon und die daraus gezogenen Karten sind zusammen mehr, als { $game } dorthin austeilt
foundation-unknown = Die Karten eines Zielstapels müssen bekannt sein
foundation-out-of-order = Ein Zielstapel muss vom Ass an Karte für Karte aufsteigen
foundation-other-suit = Dieser Zielstapel ist für eine andere Farbe
ends-face-down = Die letzte Karte ist verdeckt, wäre aber aufgedeckt worden
face-down-on-face-up = Eine verdeckte Karte liegt auf einer offenen
too-many-face-down = Dort liegen mehr verdeckte Karten, als { $game } in irgendeine Spalte austeilt
face-up-not-built = Die offenen Karten bilden keine Folge. Eine verdeckte Karte, die du kennst, schreibst du als <9C>
stock-not-in-deals = Die Zahl der Karten, { $count }, ergibt keine vollen Reihen zu je 10
foundation-not-whole = Auf einem Zielstapel liegt eine ganze Folge einer Farbe oder nichts
run-not-taken = Am Ende liegt eine ganze Folge, die auf einen Zielstapel gegangen wäre
column-too-long = Es sind zu viele Karten: { $count }, mehr als { $game } dorthin austeilt
gone-while-covered = Der Platz ist leer, wird aber noch von einer Karte überdeckt
free-but-face-down = Die Karte ist verdeckt, wäre aber aufgedeckt worden
waste-never-empty = Bei { $game } liegt immer eine Karte auf der Ablage
removed-not-pairs = Die Karten, die auf dem Tisch fehlen, bilden keine Paare mit der Summe 13, also ist eine falsch oder ausgelassen

## Unknown cards

card-placed-already = { $card } gehört nicht zu den unbekannten Karten
needs-every-card = Dafür müssen alle Karten bekannt sein. Tipps und Chancen gibt es auch so

## Other programs' files

dealt-foundations = { $case ->
        [in] auf den Zielstapeln
       *[plain] die Zielstapel
    }
needs-new-deal = Dieses Format gibt es nur für ein neues Spiel, und diese Partie begann mit einer Stellung
solvitaire-small = Das ist eines der kleinen Testspiele von Solvitaire, mit { $piles } Spalten und { $found } Karten. Patience spielt { $game } nur mit allen { $wanted }
board-other-game = fc-solve hat kein Format für { $game }
digits-other-game = Die Ziffern von ShootMe enthalten kein Spiel für { $game }
digits-count = Eine Zeile im Format von ShootMe hat { $wanted } Ziffern, nicht { $found }
digits-not-a-card = Die Ziffern { $text } von Karte { $number } ergeben keine Karte: Erwartet werden ein Wert von 01 bis 13 und eine Farbe von 1 bis 4
text-line = { $case ->
        [in] in Zeile
       *[plain] Zeile
    } { $number }
text-lacks-game = Der Text gibt nicht an, um welche Variante es geht
text-unknown-form = Dieses Format kann Patience nicht lesen. Es liest Spiel- und Stellungsdateien in JSON, das JSON von Solvitaire, die Formate von PySol und fc-solve, eine Reihe für Reihe getippte Auslage, die Ziffern von ShootMe und eine einfache Kartenliste
text-fits-no-game = Die Karten ab „{ $text }“ passen zur Auslage keiner Variante. Schreibe jeden Stapel nach einem Doppelpunkt in eine eigene Zeile oder gib die Variante an
text-no-such-pile = { $game } hat keinen Platz für „{ $text }“
text-pile-unnamed = Einige Stapel sind benannt, der { FORM($place, case: "in") } aber nicht
text-not-a-list = Nenne für { $game } die Karten Reihe für Reihe von oben und dann den Talon, oder benenne jeden Stapel, wie in "p1: 7H"
text-list-order = Eine Kartenliste verrät nicht, ob sie bei { $game } die Spalten hinab oder quer darüber läuft. Schreibe jede der { $wanted } Spalten in eine eigene Zeile
text-line-count = { $game } hat { $wanted } Spalten, aber die Zahl der Kartenzeilen ist { $found }, und es sind nicht die Reihen eines neuen Spiels. Schreibe jede Spalte nach einem Doppelpunkt in eine eigene Zeile
text-rows-or-piles = Diese Zeilen könnten Reihen oder Spalten sein. Schreibe jede Spalte nach einem Doppelpunkt in eine eigene Zeile
game-unstated = Die Datei gibt es nicht an, und ihre Karten passen zu jeder dieser Varianten
text-fits-other = { $cause }. Diese Karten passen aber zu { OR($games) }
text-needs-suits = Bei { $game } braucht jede Karte ihre Farbe, wie in 7H
text-rank-repeated = Es gibt zu viele Karten mit dem Wert { $rank }: Die { FORM($place, case: "in") } ist eine zu viel

## How a text was read, where only a convention settles it

read-title = „{ $text }“ in Zeile { $number } wurde als Überschrift gelesen
read-as-rows = Die Zeilen wurden als Reihen von { $game } gelesen, wie auf dem Bildschirm
read-as-piles = Jede Zeile wurde als Spalte von { $game } gelesen, deren letzte Karte frei liegt
read-as-list = Die Karten wurden als Reihen von { $game } von oben gelesen, dann als Talon, dessen erste Karte zuerst kommt
read-stock = Der Talon wurde von links gelesen, also kommt { $card } zuerst
read-without-suits = Der Text nennt keine Farben. Sie spielen hier keine Rolle und wurden frei gewählt
read-moves-in-full = Die Züge wurden gelesen, wie Löser sie schreiben: Keiner fehlt, und auf eine leere Spalte geht eine Karte
read-moves-as-catalogued = Die Züge wurden gelesen, wie Kataloge sie schreiben: Sichere Karten gehen von selbst nach oben, und auf eine leere Spalte geht die längste Folge
read-moves-longest = Die Züge wurden so gelesen, dass keiner fehlt und auf eine leere Spalte die längste Folge geht
