# Terms: stock Talon, waste Ablage, pile or column Spalte, foundation Zielstapel, cell Zelle, run Folge, suit Farbe,
# rank Wert, pass Durchgang, streak Serie, hint Tipp, review Analyse, backup Sicherung, position Stellung.
# A kind of game is a Variante, a deal is a Spiel, and one playing of it is a Partie. The player is "du".
# $case of a card: "nom" and "acc" add the article, "other-acc" also "andere".
# Of a pile or place: "in", "from" and "to" add the preposition,
# and "nom" any article. A hint's reason follows "Das".

## Cards and piles

card = { $case ->
        [other-acc] { $rank ->
            [1] das andere { suit }-Ass
            [11] den anderen { suit }-Buben
            [12] die andere { suit }-Dame
            [13] den anderen { suit }-König
           *[other] die andere { suit }-{ $rank }
        }
        [nom] { $rank ->
            [1] das { suit }-Ass
            [11] der { suit }-Bube
            [12] die { suit }-Dame
            [13] der { suit }-König
           *[other] die { suit }-{ $rank }
        }
        [acc] { $rank ->
            [1] das { suit }-Ass
            [11] den { suit }-Buben
            [12] die { suit }-Dame
            [13] den { suit }-König
           *[other] die { suit }-{ $rank }
        }
       *[plain] { $rank ->
            [1] { suit }-Ass
            [11] { suit }-Bube
            [12] { suit }-Dame
            [13] { suit }-König
           *[other] { suit }-{ $rank }
        }
    }
suit = { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
stock = { $case ->
        [nom] der Talon
        [in] im Talon
        [from] vom Talon
        [to] auf den Talon
       *[plain] Talon
    }
waste = { $case ->
        [nom] die Ablage
        [in] auf der Ablage
        [from] von der Ablage
        [to] auf die Ablage
       *[plain] Ablage
    }
numbered-waste = { $case ->
        [in] auf Ablage
        [from] von Ablage
        [to] auf Ablage
       *[plain] Ablage
    } { $number }
column = { $case ->
        [in] in Spalte
        [from] aus Spalte
        [to] in Spalte
       *[plain] Spalte
    } { $number }
foundation = { $case ->
        [in] auf Zielstapel
        [from] von Zielstapel
        [to] auf Zielstapel
       *[plain] Zielstapel
    } { $number }
foundation-of-suit = { foundation } ({ suit })

## What a pile holds

summary-count = { $pile }: { $count ->
        [0] leer
        [one] 1 Karte
       *[other] { $count } Karten
    }
summary-over-more = { $rest ->
        [0] { $pile }: { $cards }
       *[other] { $pile }: { $cards }, darunter noch { $rest }
    }
summary-over-face-down = { $pile }: { $cards }, { $rest } verdeckt
summary-stock-again = Talon: leer, ein neuer Durchgang ist möglich
at-a-cost = { $words }, für { $points } Punkte
summary-stock-used-up = Talon: aufgebraucht

## A move, before it is made

move-turn = vom Talon ziehen
move-recycle = die Ablage zurücklegen
move-finish = die Partie spielt sich selbst zu Ende
move-on-card = { $card } auf { $target }
move-to-empty = { $card } in die leere { $pile }
move-to-pile = { $card } { FORM($pile, case: "to") }
move-to-foundation = { $card } auf den Zielstapel
move-in-pile = { $move }, { FORM($pile, case: "in") }
move-with-more = { $move }, mit { $more ->
        [one] 1 weiteren Karte
       *[other] { $more } weiteren Karten
    }
directions-from = { $move } ({ FORM($source, case: "from") })
directions-from-to = { $move } ({ FORM($source, case: "from") } { FORM($target, case: "to") })

## What a move brought into view

report-emptied = { FORM($pile, case: "nom") } ist leer
report-turned-up = Aufgedeckt: { $card }
report-uncovered = Freigelegt: { $card }
report-turned = Gezogen: { $cards }
turned-on = { $cards } { FORM($pile, case: "to") }
turned-over = { $card }, darunter { $rest }
report-stock-left = { $count ->
        [0] Der Talon ist leer
       *[other] Noch { $count } im Talon
    }
report-recycled = Die Ablage liegt wieder im Talon: { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
report-cost = Das kostete { $points } Punkte
report-passes-left = { $count ->
        [0] Das ist der letzte Durchgang
        [one] Danach bleibt noch 1 Durchgang
       *[other] Danach bleiben noch { $count } Durchgänge
    }

## Refusals

game-is-won = Die Partie ist gewonnen
win-is-final = Ein Sieg ist endgültig
nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen
nothing-to-redo = Es gibt keinen Zug zum Wiederholen
cannot-finish = Von hier aus kann sich die Partie nicht selbst zu Ende spielen
same-pile = Die Karte muss auf einen anderen Stapel
pile-is-empty = Dieser Stapel ist leer
too-few-cards = So viele Karten hat dieser Stapel nicht
card-is-face-down = Diese Karte ist verdeckt
only-top-card-plays = Von diesem Stapel ist nur die oberste Karte spielbar
moves-one-card = In dieser Variante lässt sich nur die oberste Karte eines Stapels bewegen
not-a-run = Karten lassen sich nur als Folge zusammen bewegen, und diese bilden keine
run-too-long = { $most ->
        [one] Dorthin kannst du jetzt nur 1 Karte bewegen, nicht { $count }. Mit freien Zellen und leeren Spalten gehen mehr auf einmal
       *[other] Dorthin kannst du jetzt nur { $most } Karten bewegen, nicht { $count }. Mit freien Zellen und leeren Spalten gehen mehr auf einmal
    }
takes-other-card = { FORM($pile, case: "to") } passt { FORM($taken, case: "nom") }, aber nicht { FORM($held, case: "nom") }
builds-down = Eine Karte passt nur auf eine nächsthöhere
builds-down-alternating = Eine Karte passt nur auf eine nächsthöhere, Rot auf Schwarz oder Schwarz auf Rot
builds-down-in-suit = Eine Karte passt nur auf die nächsthöhere derselben Farbe
builds-up = Ein Zielstapel wird vom Ass an aufsteigend aufgebaut
builds-up-in-suit = Ein Zielstapel wird vom Ass an aufsteigend in einer Farbe aufgebaut
empty-takes-king = In eine leere Spalte darf nur ein König
empty-takes-waste-card = In eine leere Spalte darf nur eine Karte von einer Ablage
empty-takes-nothing = In dieser Variante bleibt eine leere Spalte leer
empty-takes-any-card = In eine leere Spalte darf jede Karte
foundation-reserved = Auf diesen Zielstapel gehört zuerst { FORM($card, case: "nom") }
foundation-keeps-cards = In dieser Variante bleibt eine Karte auf ihrem Zielstapel
between-foundations = Eine Karte darf nicht von einem Zielstapel auf einen anderen
onto-stock-or-waste = Auf Talon und Ablage darfst du nichts legen
no-stock = Diese Variante hat keinen Talon
stock-card-not-turned = Eine Karte muss erst vom Talon gezogen werden, bevor du sie spielen kannst
stock-and-waste-empty = Talon und Ablage sind leer
stock-used-up = Der Talon ist aufgebraucht: Diese Variante hat nur einen Durchgang

## Notation, deal numbers and settings

at-move = Zug { $number }, { $move }: { $cause }
move-malformed = Ein Zug ist s oder besteht aus zwei Stapeln, etwa t3-t5
count-malformed = Die Anzahl der Karten folgt auf ein x, wie in t3-t5x2
turn-misspelt = Das Ziehen vom Talon wird als s geschrieben
no-such-pile = { $game } hat keinen solchen Stapel
deal-number-range = Eine Spielnummer liegt zwischen 1 und { $last }
no-such-setting = Es gibt keine Option { $name } mit dem Wert { $value }
