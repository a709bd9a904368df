## One game's report

quiet-working = Calculando tu precisión…
quiet-accuracy = Precisión: { $percent } %, en { $count ->
        [1] una decisión real
       *[other] { $count } decisiones reales
    }
quiet-no-choice = Ninguna jugada fue una decisión real, así que no hay precisión
quiet-expert-won = El experto ganó este reparto
quiet-expert-lost = El experto perdió este reparto
