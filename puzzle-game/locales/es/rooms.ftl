### The rooms of a game, but for the table.

## Every room

room-undo = Deshacer
room-redo = Rehacer
room-hint = Pista (15{"\u00A0"}s)
room-hint-again = Ver la pista
room-help = Ayuda
room-pause = Pausa
room-leave = Salir
room-menu = Menú
room-close-menu = Cerrar el menú
room-zoom-in = Acercar
room-zoom-out = Alejar
room-peek = Ver imagen
room-picture = La imagen completa
room-play-again = Jugar otra vez
room-whole-again = De una pieza
room-id = Código { $id }
room-level = Nivel { $level } de { $last } · { $id }
room-copy-id = Copiar el código
room-click-to-copy = Haz clic para copiarlo
room-id-copied = Se ha copiado el código de la partida.
room-unranked = No puntúa
room-unranked-repeat = Solo puntúa el primer intento de cada partida.
room-unranked-blank = Hay demasiadas piezas iguales para que puntúe.
room-unrecorded = No se ha podido registrar esta victoria.
room-saved-apart = Otra ventana ha cambiado esta partida, así que la tuya se guarda aparte.
room-streak = { $count ->
         [one] Llevas una racha de { $count } día.
        *[other] Llevas una racha de { $count } días.
    }

## The names under figures

figure-time = tiempo
figure-penalty = +{ $time } de castigo
figure-moves = { $count ->
         [one] movimiento
        *[other] movimientos
    }
figure-mistakes = { $count ->
         [one] error
        *[other] errores
    }
figure-hints = { $count ->
         [one] pista
        *[other] pistas
    }

## While the clock is stopped

curtain-diary = El diario
curtain-go-in = Entrar
curtain-paused = En pausa
curtain-go-on = Seguir
curtain-stopped = El reloj está parado. La sala queda oculta hasta que vuelva a correr.
curtain-idle = Llevas un minuto sin jugar y el reloj se ha parado. La sala queda oculta hasta que vuelva a correr.

## The temple

temple-own-hall = Tu propia sala
temple-diary = Diario de papá, pág. 519
temple-translated = Traducido de una inscripción cananea
temple-task = Una de estas baldosas oculta una placa, y el proverbio dice cuál. Ponte encima y pica.
temple-advice = Las flechas también sirven. Haz clic en una baldosa para ir a ella, o clic derecho para marcarla.
temple-advice-touch = Toca una baldosa para ir, o mantenla pulsada para marcarla. Pellizca para ampliar.
temple-advice-pencil = Las teclas mueven el lápiz. Cada baldosa admite una cruz, luego un círculo y luego nada.
temple-advice-pencil-touch = Toca una baldosa para ponerle una cruz, luego un círculo y luego nada. Las flechas mueven el lápiz.
temple-chisel = Picar
temple-mark = Marcar
temple-pencil = Lápiz
temple-step = { $way ->
         [North] Norte
         [NorthEast] Noreste
         [East] Este
         [SouthEast] Sureste
         [South] Sur
         [SouthWest] Suroeste
         [West] Oeste
        *[NorthWest] Noroeste
    }
temple-here = Para picar aquí, pulsa Espacio o haz clic derecho.
temple-here-touch = Para picar aquí, toca el botón Picar.
temple-no-way = No hay ningún camino seguro hasta esa baldosa.
temple-steps = { $count ->
         [one] { $count } paso
        *[other] { $count } pasos
    }
# $here and $plate are temple-steps.
temple-hint =
    El proverbio señala la baldosa más alejada de todas las oscuras. Una diagonal es un paso, y los muros no cuentan. Esta baldosa está a { $here } de la oscura más cercana; la de la placa, a { $plate }.
temple-fell = Has caído
temple-dark-broke = La baldosa oscura ha cedido bajo tus pies.
temple-wrong-tile = Esa baldosa estaba a solo { temple-steps } del peligro.
temple-plate-lay = { $cause } La placa estaba bajo la dorada, a { temple-steps } de la oscura más cercana.
temple-new-floor = Probar otro suelo
temple-lion = El León de Judá
temple-found = El cincel resuena y la baldosa se levanta. Al alzar la placa, se te hace pedazos entre las manos.
temple-mend = Recomponerla
temple-floor = Suelo
temple-tile = Fila { $row }, columna { $column }: { $ground ->
         [dark] oscura
        *[firm] firme
    }{ $mark ->
         [cross] , con cruz
         [ring] , con círculo
        *[none] {""}
    }
temple-around = { $tile }. { $count ->
         [0] Ninguna vecina es oscura.
        *[other] Vecinas oscuras: { $ways }.
    }

## The classic board

board-next = Siguiente
board-previous = Anterior
board-insert = Poner
board-take-out = Quitar
board-restart = Reiniciar
board-whole-tray = Toda la bandeja
board-in-place = en su sitio
board-in-tray = en la bandeja
board-left = { $count ->
         [one] queda
        *[other] quedan
    }
board-advice = Mueve el cursor con las flechas o arrastra una pieza.
board-advice-touch = Arrastra una pieza, o toca una casilla para poner la del marco rojo. La bandeja se desliza.
board-all-in-place = Todas las piezas están en su sitio.
board-restarted = Vuelta a empezar. Con Deshacer lo recuperas todo.
board-hint-insert = La pieza con marco naranja va en la casilla naranja.
board-hint-delete = La pieza con marco naranja va en otro sitio.
board-tray-empty = La bandeja está vacía, pero las piezas marcadas con una cruz van en otro sitio.
board-solved = La última pieza encaja y las grietas se cierran. Hay algo escrito en el reverso.
board-read-legend = Leer la leyenda
board-tray-title = La bandeja
board-choose = Elige la pieza que irá primera.
board-larger = Más grandes
board-smaller = Más pequeñas
board-take = Elegir esta pieza
board-back = Volver al tablero
board-board = Tablero
board-tray = Bandeja
board-all-pieces = Todas las piezas
board-slot = Pieza { $number } de la bandeja
board-chosen = Pieza { $number } de { $all }
board-cursor = Cursor. { $cell }
board-cell = Fila { $row }, columna { $column }: { $state ->
         [right] pieza correcta
         [wrong] pieza equivocada
        *[empty] vacía
    }

## A grid's attributes

attribute-pieces = piezas
attribute-border = borde
attribute-inside = interior
attribute-rows = filas
attribute-columns = columnas
attribute-ratio = proporción
attribute-format = formato
glossary-pieces = filas × columnas
glossary-border = las piezas doradas, que tocan un lado
glossary-inside = el resto: (filas - 2) × (columnas - 2)
glossary-ratio = columnas ÷ filas, o columnas:filas
glossary-format = el vertical es alto; el apaisado, ancho
fact-decimal-mark = {","}
fact-ratio = una proporción de { $ratio }
fact-format = formato { fact-shape }
fact-shape = { $format ->
         [portrait] vertical
         [landscape] apaisado
        *[square] cuadrado
    }
fact-border = { $count ->
         [one] { $count } pieza de borde
        *[other] { $count } piezas de borde
    }
fact-inside = { $count ->
         [one] { $count } pieza interior
        *[other] { $count } piezas interiores
    }
fact-rows = { $count } filas
fact-columns = { $count } columnas

## The door

door-title = La puerta
door-back = En el reverso de la placa
door-ratio = Proporción { $ratio }
door-format = Formato { fact-shape }
door-task = ¿Cuántas filas y columnas tiene la siguiente placa? Solo una respuesta cuadra con la leyenda.
door-try = Probar la puerta
door-refusal = La puerta no cede. Una placa de { $rows } × { $columns } tiene { $has }, pero la leyenda pide { $says }.
door-hint = Bajo el polvo hay una línea más: la placa tiene { $fact }.
door-opens = La puerta se abre
door-sinks = { $rows } filas de { $columns }. La piedra se estremece y se hunde en el suelo.
door-go-through = Cruzar el umbral

## Dials

dial-reading = { $name }: { $value ->
         [0] en blanco
        *[other] { $value }
    }
dial-active = Escribiendo. { $reading }
dial-fewer = Menos { $name }
dial-more = Más { $name }
dial-rub-out = Borrar una cifra
dial-next = Siguiente número
