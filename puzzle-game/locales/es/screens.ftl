### The title, the shelf, the scores, the settings and the dialogs.
### Headings are chiselled, and may hold only letters, digits and spaces.

back = Volver
close = Cerrar
quit = Salir
play = Jugar
continue = Continuar
continue-game = Continuar: { $game }
opening = Quitando el polvo…

## The title

title = { title-above } { title-below }
title-above = El templo
title-below = del León
title-motto = Cinco salas, cinco placas rotas y una última puerta.
title-adventure-note = Encuentra cada placa, restáurala y lee su leyenda
title-temple = Templo
title-temple-note = Un suelo traicionero, en la sala que tú elijas
title-pictures-note = Una placa o una imagen tuya, en mosaico o en puzle
title-id-note = Juega la misma partida que tus amigos
title-scores-note = Tus cinco mejores tiempos de cada tipo
title-help-keys = Las reglas y las teclas
title-help-touch = Las reglas y los gestos
title-quit-note = Las partidas se guardan solas
title-daily = { $days ->
         [0] Retos del día
        *[other] Retos: racha de { $days }
    }
title-shelf = { $count ->
         [0] Tus partidas
        *[other] Tus partidas: { $count }
    }

## Choosing a game

adventure-latest = Tu última aventura, { $id }
adventure-another = Empezar otra
adventure-another-note = La anterior seguirá entre tus partidas
halls = Elige una sala
halls-note = { $level ->
         [1] Tan pequeña que se abarca de un vistazo
         [2] Más amplia, y con más que sopesar
         [3] El peligro guarda las distancias
         [4] Muchos rincones parecen seguros
        *[5] Inmensa, y solo vale una baldosa
    }
own-hall = Una sala a tu medida
own-hall-note = Tú decides el tamaño y el peligro
own-hall-keys = Escribe un número o usa las flechas. Tab pasa al siguiente.
own-hall-rows = filas
own-hall-columns = columnas
own-hall-dark = % oscuras
own-hall-range = de { $least } a { $most }
own-hall-limits = Una sala tiene { $rows } filas, { $columns } columnas y { $dark } baldosas oscuras de cada 100.
own-hall-enter = Entrar
daily = Retos del día
daily-date = { $weekday ->
         [1] Lunes
         [2] Martes
         [3] Miércoles
         [4] Jueves
         [5] Viernes
         [6] Sábado
        *[7] Domingo
    }, { $date }. Son los mismos para todo el mundo.
daily-weekday = { $weekday ->
         [1] lun
         [2] mar
         [3] mié
         [4] jue
         [5] vie
         [6] sáb
        *[7] dom
    }
daily-no-streak = Gana cualquiera de los dos para empezar una racha.
daily-streak-safe = Llevas una racha de { $days ->
         [one] { $days } día
        *[other] { $days } días
    }. Vuelve mañana.
daily-streak-open = Llevas una racha de { $days ->
         [one] { $days } día
        *[other] { $days } días
    }. Gana uno para mantenerla.
daily-temple = El templo de hoy
daily-jigsaw = El puzle de hoy
daily-won = { $name }: superado
daily-begun = { $name }: continuar
id = Código de partida
id-about = Cada partida muestra su código mientras juegas. Solo puntúa el primer intento.
id-picture = Falta la imagen
id-picture-text = { $error } Cárgala en «Puzles» y vuelve a escribir el código.
alike = Piezas muy parecidas
alike-deceptive = De estas { $count } piezas cuadradas, { $alike } apenas se distinguen, pero cada una tiene su sitio. El tablero puede parecer terminado sin estarlo.
alike-blank = Hay tantas piezas idénticas que la partida no puntuará en el tablero clásico.
alike-table = Jugar en la mesa
alike-table-note = Allí puedes guiarte por la forma de cada pieza
alike-classic = Seguir con el tablero clásico
alike-classic-note = Al vaciar la bandeja, una cruz señala cada pieza mal puesta

## Notices

unusable = Archivo inservible
unusable-text = No se ha cambiado ni se sobrescribirá nada. Puedes seguir jugando.
unopened = No se puede abrir
unsaved = No se ha guardado
unsaved-text = Puedes seguir jugando, pero esto podría perderse al cerrar la ventana.
unrecorded = Marca sin registrar
unrecorded-text = Si es posible, la partida ganada seguirá entre tus partidas. Ábrela allí para intentarlo de nuevo.
leave-warning = Si sales ahora, perderás todo lo jugado desde la última vez que se guardó.
leave-yes = Sí, salir
leave-no = Quedarme

## The shelf

shelf = Tus partidas
shelf-empty =
    La estantería está vacía.
    Aquí te esperarán las partidas que dejes a medias.
shelf-unreadable = Partida ilegible
shelf-level = Nivel { $level } de { $last }, { $room ->
         [0] la sala
         [1] la placa
        *[2] la puerta
    }
shelf-placed = { $done } de { $all } en su sitio
shelf-joined = { $done } de { $all } uniones
shelf-walked = { count-moves }, { $falls ->
         [one] { $falls } caída
        *[other] { $falls } caídas
    }
shelf-ranked = Puntúa
shelf-daily = Reto del día · { $rank }
shelf-delete = Borrar
delete = Borrar la partida
delete-warning = No podrás recuperarla.
delete-yes = Sí, borrarla
delete-no = Conservarla
delete-failed = No se ha borrado

## The scores

scores = Mejores marcas
scores-rule = La marca es el tiempo, más 15 segundos por pista y un minuto por error. Solo puntúa el primer intento.
scores-practise = Elige una marca para practicar esa partida.
scores-none =
    Aún no hay nada grabado.
    Gana una partida y estrena la lista.
scores-temple = Templo: { $hall }
scores-cut = { $board ->
         [classic] Mosaico de { count-pieces }
         [table] Puzle de { count-pieces }
        *[turned] Puzle de { count-pieces }, con giros
    }
scores-place = Puesto
scores-score = Marca
scores-time = Tiempo
scores-moves = Movimientos
scores-hints = Pistas
scores-mistakes = Errores
scores-id = Código: haz clic para practicar

## The settings

settings = Ajustes
settings-language = Idioma
settings-system = Sistema
settings-english = English
settings-spanish = Español
settings-text = Tamaño del texto
settings-size = { $size ->
         [normal] Normal
         [large] Grande
        *[largest] Enorme
    }
settings-screen = Pantalla
settings-window = En ventana
settings-full = Completa
settings-motion = Movimiento
settings-moving = Animado
settings-reduced = Reducido
settings-sound = Sonido
settings-audible = Activado
settings-muted = Silenciado
settings-unsaved = Estos ajustes solo durarán hasta que cierres la ventana. { $failure }.
