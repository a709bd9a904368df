## Names, numbers and moves

no-such-game = Es gibt keine Variante „{ $text }“. Wähle { OR($names) }
game-misspelt = Es gibt keine Variante „{ $text }“. Meintest du { OR($names) }?
choose-among = { $cause }: Wähle { OR($names) }
draw-not-named = { $group ->
        [spider] { $game } wird mit einer, zwei oder vier Farben gespielt
       *[other] Bei { $game } können verschieden viele Karten gezogen werden
    }
not-a-deal-number = „{ $text }“ ist keine Spielnummer: Nimm eine ganze Zahl von 1 bis { $last }
moves-not-text = Die Züge müssen Text sein, etwa "s t3-t5", oder eine Liste
move-not-text = Zug { $number }: Ein Zug muss Text sein, etwa "t3-t5"
too-many-moves = Es sind zu viele Züge: Die Grenze liegt bei { $most }
spelt = { $shown }

## Deal files

deal-not-object = Ein Spiel ist ein JSON-Objekt mit "game", "tableau" und "stock"
deal-is-backup = Das ist eine Sicherung, kein Spiel: Importiere sie unter „Optionen“
deal-lacks-key = Dem Spiel fehlt "{ $key }"
key-misspelt = Ein Spiel hat keinen Schlüssel „{ $text }“. Ist "{ $key }" gemeint?
key-repeated = Der Schlüssel "{ $key }" kommt zweimal vor
json-damaged = Das ist kein gültiges JSON: Es ist beschädigt oder unvollständig
deal-for-other-game = Dieses Spiel ist für { $name }, nicht für die verlangte Variante
game-not-text = "game" muss ein Name sein, etwa "dover"
dealt-stock = { $case ->
        [in] im Talon
       *[plain] der Talon
    }
dealt-place = { $case ->
        [in] { "in " }
       *[plain] { "" }
    }{ $form ->
        [rows] Reihe { $number }
       *[piles] Spalte t{ $number }
    }
tableau-not-list = { $form ->
        [rows] "tableau" muss eine Liste von Reihen sein
       *[piles] "tableau" muss eine Liste von Spalten sein
    }
tableau-size = { $form ->
        [rows] { $game } hat { $wanted } Reihen, nicht { $found }
       *[piles] { $game } hat { $wanted } Spalten, nicht { $found }
    }
dealt-size = { $wanted ->
        [one] Bei { $game } liegt zu Beginn 1 Karte { FORM($place, case: "in") }, nicht { $found }
       *[other] Bei { $game } liegen zu Beginn { $wanted } Karten { FORM($place, case: "in") }, nicht { $found }
    }
dealt-unsettled = Bei { $game } liegen die Könige zu Beginn zuunterst in ihrer Spalte: Schreibe t{ $number } als { $cards }
cards-not-text = { FORM($place, case: "in") } werden Karten erwartet, etwa ["KC", "6S"] oder "KC 6S"
card-not-text = Jede Karte { FORM($place, case: "in") } muss Text sein, etwa "7H"
not-a-card = „{ $text }“ { FORM($place, case: "in") } ist keine Karte: Schreibe Wert und Farbe, etwa 7H oder { $ten }
not-the-pack = Das sind nicht die { $count } Karten von { $game }: { AND($faults) }
card-missing = { $found ->
        [0] { $card } fehlt
       *[other] { $card } fehlt einmal
    }
card-repeated = { $found ->
        [2] { $card } kommt zweimal vor
       *[other] { $card } kommt { $found }-mal vor
    }
card-unlisted = { $card } liegt zu Beginn auf einem Zielstapel und wird nicht aufgeführt
cards-wrong = { $count ->
        [one] 1 weitere Karte ist falsch
       *[other] { $count } weitere Karten sind falsch
    }

## Solvitaire's format

solvitaire-lacks-draw = Das Format von Solvitaire gibt nicht an, wie viele Karten gezogen werden
solvitaire-other-game = Das Format von Solvitaire gilt hier für { $game }, nicht für { $given }

## Links

link-too-long = Der Link ist zu lang: Die Grenze liegt bei { $most } Zeichen
link-too-many-parts = Der Link hat zu viele Teile: Erwartet werden Variante, Spiel und Züge
link-deal-wrong = Der Link ist beschädigt. { $cause }
link-damaged = Der Link ist beschädigt oder unvollständig: { $sign }
link-lone-percent = Ein % steht ohne seine zwei Ziffern da
link-not-text = Seine %-Codes ergeben keinen Text
link-card-count = Er enthält { $found } der { $wanted } Karten des Spiels
link-cards-not-letters = Seine Karten sind nicht alle Buchstaben
link-no-such-pile = Zug { $number } nennt keinen Stapel von { $game }
link-moves-break-off = Seine Züge brechen bei Zug { $number } ab
