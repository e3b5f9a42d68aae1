### How to play.

help = Cómo se juega
help-tab = { $topic ->
         [adventure] Aventura
         [temple] Templo
         [puzzle] Mosaico
         [riddle] Acertijo
         [pictures] Imágenes
        *[table] Mesa
    }

help-rules = { $topic ->
    [adventure]
        Cada uno de los cinco niveles tiene tres partes. Busca una placa bajo el suelo del templo. Saldrá hecha pedazos, así que recomponla. Luego lee la leyenda del reverso: revela el tamaño de la siguiente placa, y con él se abre la puerta.

        Tu marca es tu tiempo, más 15 segundos por pista y un minuto por cada caída o respuesta errónea. Solo puntúa el primer intento de cada partida. Tras un minuto sin jugar, el reloj se detiene y la sala se oculta. Las partidas se guardan solas y se conservan hasta que las ganas o las borras.
    [temple]
        Las baldosas oscuras se rompen. Una de las firmes esconde la placa, y el proverbio del diario de tu padre dice cuál. Si no lo descifras, una pista te lo explica con claridad.

        Si picas en cualquier otro sitio, te caes. Entonces verás dónde estaba la placa y seguirás en un suelo nuevo.
    [puzzle]
        Lleva cada pieza de la bandeja a su sitio en el tablero. La bandeja es circular, y su primera pieza lleva un marco rojo. Las piezas idénticas son intercambiables.
    [riddle]
        La leyenda da unos datos sobre la siguiente placa, y solo una cuadrícula los cumple todos. Indica sus filas y sus columnas.

        Piezas = filas × columnas. Las piezas del borde tocan un lado y las demás son interiores, así que interiores = (filas - 2) × (columnas - 2). La proporción es columnas ÷ filas. Una placa vertical es más alta que ancha, y una apaisada, más ancha que alta.
    [pictures]
        Juega con una de las seis placas o con cualquier imagen PNG, JPEG, BMP, GIF o WebP. Córtala en piezas, desde 4 hasta 4096: un mosaico de cuadrados para el tablero clásico o un puzle para la mesa.

        Una imagen mezclada tiene las filas de píxeles en desorden, y hay que ordenarla antes de jugar: elige un método y mira cómo trabaja. Puedes mezclar cualquier imagen y guardar una copia para enviársela a alguien.
   *[table]
        Acerca dos piezas vecinas: encajarán y se moverán juntas. Únelas todas, en el marco o en cualquier parte de la mesa.
}

# Each line is a control, a bar, and what it does.
help-keys = { $topic ->
    [adventure]
        U o Ctrl+Z | Deshacer. Las caídas, las respuestas y las salas resueltas son definitivas
        R o Ctrl+Y | Rehacer
        H | Pedir una pista
        F9 | Pausar
        F11 | Pasar a pantalla completa o volver a la ventana
        ? o F10 | Ver esta ayuda
        Fin, L o Esc | Salir; podrás continuar más tarde
    [temple]
        Flechas o W A S D | Dar un paso arriba, a la izquierda, abajo o a la derecha
        Q E Z C | Dar un paso en diagonal; el teclado numérico vale para las ocho direcciones
        Clic | Pasar a una baldosa vecina o caminar sin riesgo hasta una firme
        Espacio o 5 | Picar la baldosa que pisas; también con un clic derecho sobre ella
        P | Tomar el lápiz, que se mueve con las teclas; Espacio marca su baldosa
        Clic derecho | Marcar otra baldosa con una cruz, luego con un círculo, y luego borrar la marca
        H | Ver el proverbio explicado y saber si tu baldosa es buena
    [puzzle]
        Flechas o W A S D | Mover el cursor rojo
        F1 o Q, F2 o E | Pasar a la pieza siguiente o a la anterior; RePág y AvPág saltan diez
        Insert, I o Espacio | Poner la primera pieza en la casilla del cursor, si está vacía
        Supr, X o Retroceso | Devolver la pieza de la casilla al principio de la bandeja
        Arrastrar | Llevar una pieza entre la bandeja y cualquier casilla
        Clic | En la bandeja, elegir una pieza; en una casilla vacía, colocarla
        Clic derecho | Quitar una pieza
        T | Ver toda la bandeja y elegir cualquier pieza
        Rueda, + y - | Girar la bandeja o ampliar el tablero, que se desplaza con el botón derecho
        P | Ver la imagen entera; también al apuntar a la miniatura
        N | Empezar de nuevo
    [riddle]
        Cifras, Retroceso | Escribir un número
        Arriba y abajo | Subirlo o bajarlo
        Izquierda, derecha o Tab | Cambiar entre filas y columnas
        Intro | Probar la puerta
    [pictures]
        Del 1 al 4 | Cargar, ver, ordenar o jugar
        Soltar un archivo | Cargarlo, desde cualquier pantalla
        S, E | Mezclar la imagen; guardar una copia mezclada
        C, T o Q | Al cortar: Mosaico, Puzle o Con giros
        Esc | Volver
   *[table]
        Cualquier tecla o botón | Actúa sobre las piezas iluminadas: las que llevas; si no, la selección; si no, la que señalas
        Arrastrar o Espacio | Levantar y dejar; Esc cancela
        Flechas o W A S D | Mover el cursor, más lejos con Mayús; N salta a la siguiente pieza
        Clic, arrastrar el tapete o X | Seleccionar una pieza, o varias con un recuadro; Mayús añade a la selección
        Rueda, + y -, F | Ampliar o verlo todo; desplázate con el botón derecho o en el minimapa
        Clic derecho, Q y E | Girar, si el puzle es con giros
        Del 1 al 6 | Guardar en una bandeja; RePág y AvPág abren las demás
        Coma, punto, T, O | Elegir una pieza de la bandeja abierta; { table-take }; { table-tip-out }
        M, C | { table-spread }; { table-sort }
        B, G, P | { table-border-only }; { table-guide }; { room-peek }
}

help-touch = { $topic ->
    [adventure]
        Los botones | Ofrecen lo que más se usa en cada sala
        { room-menu } | Tiene lo demás: pistas, deshacer y rehacer, la pausa y la salida
        { room-undo } | Anula un movimiento. Las caídas, las respuestas y las salas resueltas son definitivas
    [temple]
        Toca una baldosa | Caminas hasta ella sin riesgo
        Las flechas | Das un solo paso
        { temple-chisel } | Cavas bajo tus pies
        Mantén pulsada una baldosa | La marcas con una cruz, luego con un círculo, y luego borras la marca; también con el lápiz
        Pellizca y arrastra | Amplías y recorres la sala
    [puzzle]
        Arrastra una pieza | La llevas entre la bandeja y cualquier casilla, o la cambias por otra
        Toca una casilla vacía | Pones en ella la primera pieza de la bandeja
        Desliza la bandeja | La haces girar
        Mantén pulsada una pieza | La quitas del tablero
        Con dos dedos | Amplías y desplazas el tablero
    [riddle]
        Toca un número | Eliges las filas o las columnas
        Toca las cifras | Escribes el número; luego prueba la puerta
    [pictures]
        { pictures-load } | Eliges una placa o una imagen de este dispositivo, del que nunca sale
        Toca la imagen | La ves en grande; toca otra vez para volver
   *[table]
        Arrastra una pieza | La mueves; suéltala en la pestaña de una bandeja para guardarla
        Toca una pieza | La giras, si el puzle es con giros; si no, la seleccionas
        Arrastra el tapete o pellizca | Recorres y amplías la mesa
        { table-select } | Luego traza un recuadro o toca piezas para mover varias a la vez
        Desliza la bandeja abierta | Ves más piezas
        { room-menu } | Tiene { table-spread }, { table-sort }, { table-guide } y { table-tip-out }
}
