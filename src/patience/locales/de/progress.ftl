## One game's report

quiet-working = Deine Genauigkeit wird berechnet…
quiet-accuracy = Genauigkeit: { $percent } % bei { $count ->
        [1] einer echten Entscheidung
       *[other] { $count } echten Entscheidungen
    }
quiet-no-choice = Kein Zug war eine echte Entscheidung, daher gibt es keine Genauigkeit
quiet-expert-won = Der Experte hat dieses Spiel gewonnen
quiet-expert-lost = Der Experte hat dieses Spiel verloren
