## Changing a game’s rules

house-title = Cambiar las reglas
house-offer = Crea tu propio juego a partir de { $game } y descubre cuántos repartos tienen solución.
house-more = Más reglas
house-no-choices = Este juego no tiene reglas que cambiar. Parte de otro
house-picture = La mesa, repartida con estas reglas
house-in-full = Estas reglas completas
house-name = Ponle nombre, si quieres
house-play = Jugar
house-keep = Guardar
house-forget = Quitar
house-kept = Guardado entre tus juegos, como favorito
house-forgotten = Ya no tiene estrella ni nombre. Sus estadísticas se conservan
house-piles = { $count ->
        [1] 1 columna
       *[other] { $count } columnas
    }
house-each = { $count } en cada una
house-steps = 1, 2, 3, etc.
house-spread = todas las cartas, por igual
house-ask-origin = Partir de
house-ask-decks = ¿Cuántas barajas hay?
house-ask-suits = ¿Cuántos palos hay?
house-ask-piles = ¿Cuántas columnas hay?
house-ask-shape = ¿Cuántas cartas reciben?
house-ask-hidden = ¿Sus cartas están ocultas?
house-ask-kings = ¿Los reyes repartidos van al fondo de su columna?
house-ask-build = ¿Cómo se forman las columnas?
house-ask-carry = ¿Qué cartas se mueven juntas?
house-ask-empty = ¿Qué puede ocupar una columna vacía?
house-ask-cells = ¿Cuántas celdas libres hay?
house-ask-filled = ¿Cuántas celdas empiezan ocupadas?
house-ask-reserve = ¿Hay reserva?
house-ask-stock = ¿Adónde van las cartas del mazo?
house-ask-wastes = ¿Cuántos descartes hay? Con varios, solo hay una pasada.
house-ask-draw = ¿Cuántas cartas se roban cada vez?
house-ask-passes = ¿Cuántas veces puedes recorrer el mazo?
house-ask-foundations = ¿Cómo se forman las bases?
house-ask-start = ¿Cómo empiezan las bases?
house-ask-back = ¿Puedes bajar una carta de las bases?
house-ask-scoring = ¿Cómo se puntúa?
house-ask-wrap = ¿El rey y el as son consecutivos?

## How many of its deals can be won

survey-running = Calculando cuántos repartos tienen solución…
survey-so-far = Repartos probados: { $deals }
survey-failed = El solucionador se ha detenido, así que no hay cifra para estas reglas
survey-finding = { $finding ->
        [most] Casi todos sus repartos tienen solución
        [few] Pocos repartos tienen solución, o ninguno
        [some] Cerca del { $share } de sus repartos tiene solución, o más
        [unsure] El solucionador no puede decir rápido cuántos tienen solución
       *[about] Cerca del { $share } de sus repartos tiene solución
    }
survey-counts = Viendo todas las cartas, el solucionador probó { $deals } repartos. Ganados: { $won }; imposibles: { $lost }; sin decidir: { $unknown }
survey-interval = Con tan pocos, la proporción real estará probablemente entre el { $low } y el { $high }
