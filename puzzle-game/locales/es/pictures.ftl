### The picture menu.

pictures = Puzles
pictures-load = Cargar una imagen
pictures-load-note = Una de las seis placas o un archivo tuyo
pictures-view = Verla
pictures-view-note = Tan grande como permita la ventana
pictures-sort = Ordenarla
pictures-sort-note = Mira cómo vuelve cada fila a su sitio
pictures-play-note = Como mosaico en un tablero o puzle en una mesa
pictures-quit-note = Cerrar la ventana
pictures-none = Primero carga una imagen
pictures-in-order = Sus filas ya están en orden
pictures-out-of-order = Sus filas están mezcladas: ordénala primero
pictures-scramble = Mezclarla
pictures-scrambled = Sus filas están mezcladas. Ordénala, o guarda una copia para que la ordene otra persona.
pictures-export = Guardarla mezclada
pictures-exporting = Haciendo la copia…
pictures-exported = La copia mezclada se ha guardado como { $place }
# Ends the name of a scrambled copy.
pictures-suffix = mezclada
pictures-invitation =
    Pulsa 1 para elegir una imagen
    o arrastra un archivo a esta ventana.
pictures-invitation-touch = Toca aquí para elegir una imagen.
pictures-caption = { $name }, { $width } × { $height } píxeles

## Choosing a picture

gallery-whole = Placas: enteras
gallery-scrambled = Placas: mezcladas
gallery-note = Una placa mezclada trae las filas en desorden, para que la ordenes.
files = O una imagen tuya
files-hint = Escribe o pega una ruta
files-type = Pulsa T para escribir o pegar una ruta
files-up = Subir
files-home = Inicio
files-pictures = Imágenes
files-none = Aquí no hay imágenes ni carpetas.

## Cutting

cut = Cuántas piezas
cut-board = { $board ->
         [classic] Mosaico
         [table] Puzle
        *[turned] Con giros
    }
cut-board-note = { $board ->
         [classic] Piezas cuadradas, de la bandeja al tablero
         [table] Piezas que encajan, sueltas sobre una mesa
        *[turned] En la mesa, y con piezas que hay que girar
    }
cut-classic = El corte clásico
cut-about = Unas { $count }
cut-grid = { count-pieces }, en { cut-shape }
cut-shape = { $rows } filas y { $columns } columnas
cut-cropped = { cut-shape }, { $percent ->
         [0] sin recortar nada
        *[other] con un recorte del { $percent } %
    }
cut-too-small = La imagen es demasiado pequeña
cut-other = Otra cantidad
cut-other-note = Entre 4 y { $most }
cut-type = Escribe un número entre 4 y { $most }.
cut-pieces = piezas
cut-now = Cortar { count-pieces }

## Sorting

sort = Ordenar por
sort-method = { $method ->
         [bubble] Burbuja
         [insertion] Inserción
         [selection] Selección
         [merge] Fusión
        *[quick] Partición
    }
sort-heading = Por { sort-method }
sort-note = { $method ->
         [bubble] Intercambia filas vecinas hasta que estén en orden
         [insertion] Desliza cada fila entre las ya ordenadas
         [selection] Busca la siguiente fila y la pone en su sitio
         [merge] Ordena cada mitad y luego las entrelaza
        *[quick] Reparte las filas en torno a una y ordena cada lado
    }
sort-comparisons = comparaciones
sort-moves = movimientos
sort-chart = Cada barra es una fila, tan larga como su número.
sort-sorted = Todas las filas están en su sitio.
sort-skip = Ir al final
sort-done = Listo
sort-stop = Parar
