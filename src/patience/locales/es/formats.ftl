## Names, numbers and moves

no-such-game = No existe el juego «{ $text }». Elige { OR($names) }
game-misspelt = No existe el juego «{ $text }». ¿Quisiste decir { OR($names) }?
choose-among = { $cause }: elige { OR($names) }
draw-not-named = { $group ->
        [spider] { $game } se juega con uno, dos o cuatro palos
       *[other] { $game } tiene más de una forma de robar
    }
not-a-deal-number = «{ $text }» no es un número de reparto: usa un número entero del 1 al { $last }
moves-not-text = Las jugadas son un texto, como "s t3-t5", o una lista
move-not-text = jugada { $number }: una jugada es un texto, como "t3-t5"
too-many-moves = Hay demasiadas jugadas: el límite es { $most }
spelt = { $shown }

## Deal files

deal-not-object = Un reparto es un objeto JSON con "game", "tableau" y "stock"
deal-is-backup = Esto es una copia de seguridad, no un reparto: impórtala desde los Ajustes de la página
deal-lacks-key = Al reparto le falta "{ $key }"
key-misspelt = Un reparto no tiene la clave «{ $text }». ¿Querías decir "{ $key }"?
key-repeated = La clave "{ $key }" aparece dos veces
json-damaged = Esto no es JSON válido: está dañado o incompleto
deal-for-other-game = Este reparto es de { $name }, no del juego que se pidió
game-not-text = "game" debe ser un nombre, como "dover"
dealt-stock = el mazo
dealt-place = { $form ->
        [rows] la fila { $number }
       *[piles] la columna t{ $number }
    }
tableau-not-list = { $form ->
        [rows] "tableau" debe ser una lista de filas
       *[piles] "tableau" debe ser una lista de columnas
    }
tableau-size = { $form ->
        [rows] { $game } tiene { $wanted } filas, no { $found }
       *[piles] { $game } tiene { $wanted } columnas, no { $found }
    }
dealt-size = { $wanted ->
        [one] { $game } reparte 1 carta en { $place }, no { $found }
       *[other] { $game } reparte { $wanted } cartas en { $place }, no { $found }
    }
dealt-unsettled = En { $game }, los reyes empiezan al fondo de su columna: escribe t{ $number } como { $cards }
cards-not-text = Se esperaban cartas para { $place }, como ["KC", "6S"] o "KC 6S"
card-not-text = En { $place }, cada carta debe ser un texto, como "7H"
not-a-card = En { $place }, «{ $text }» no es una carta: escribe un valor y un palo, como 7H o { $ten }
not-the-pack = Estas no son las { $count } cartas de { $game }: { AND($faults) }
card-missing = { $found ->
        [0] falta { $card }
       *[other] falta una carta { $card }
    }
card-repeated = { $found ->
        [2] { $card } aparece dos veces
       *[other] { $card } aparece { $found } veces
    }
card-unlisted = { $card } empieza en una base y no se incluye en la lista
cards-wrong = { $count ->
        [one] hay 1 carta incorrecta más
       *[other] hay { $count } cartas incorrectas más
    }

## Solvitaire's format

solvitaire-lacks-draw = El formato de Solvitaire no indica cuántas cartas se roban
solvitaire-other-game = Aquí el formato de Solvitaire es para { $game }, no para { $given }

## Links

link-too-long = El enlace es demasiado largo: el límite es de { $most } caracteres
link-too-many-parts = El enlace tiene demasiadas partes: se esperaba un juego, un reparto y las jugadas
link-deal-wrong = El enlace está dañado. { $cause }
link-damaged = El enlace está dañado o incompleto: { $sign }
link-lone-percent = hay un % sin sus dos dígitos
link-not-text = sus códigos % no forman ningún texto
link-card-count = tiene { $found } de las { $wanted } cartas del reparto
link-cards-not-letters = no todas sus cartas son letras
link-no-such-pile = la jugada { $number } no nombra ninguna pila de { $game }
link-moves-break-off = sus jugadas se cortan en la jugada { $number }
