### Errors. Each is a clause, with no capital and no full stop.

## Moves that the rules refuse

refusal-wrong-room = eso no se puede hacer en esta sala
refusal-room-finished = esta sala ya está resuelta
refusal-room-unfinished = esta sala aún no está resuelta
refusal-game-over = la partida ha terminado
refusal-wall = un muro corta el paso
refusal-outside = eso queda fuera del tablero
refusal-cell-full = esa casilla está ocupada
refusal-cell-empty = esa casilla está vacía
refusal-no-piece = ahí no hay ninguna pieza en la bandeja
refusal-no-plate = una placa tiene al menos 2 filas y 2 columnas
refusal-no-change = eso no cambiaría nada
refusal-too-many-moves = una partida admite como máximo { $limit } movimientos
refusal-unknown-piece = este puzle no tiene esa pieza
refusal-off-table = eso queda fuera de la mesa
refusal-no-turning = las piezas de este puzle no giran
refusal-no-tray = la mesa no tiene esa bandeja
refusal-not-loose = en las bandejas solo caben piezas sueltas

## Saves and scores

error-newer-text = el archivo es de una versión más reciente del juego (formato { $version })
error-malformed = no se entiende la línea { $line }
error-truncated = el archivo está incompleto
error-illegal-move = el movimiento de la línea { $line } no es válido: { $reason }
error-illegal-undo = la partida deshace un movimiento que no se puede deshacer
error-needs-picture = esta partida necesita la imagen con la que se jugó
error-wrong-picture = la imagen de la partida ha cambiado
error-game-id = «{ $text }» no es un código de partida como A-7K3M9Q, T2-7K3M9Q u OWL-6x8-7K3M9Q

## Pictures. $detail is the decoder's own remark, in English.

error-unknown-format = no es una imagen PNG, JPEG, BMP, GIF ni WebP
error-damaged = la imagen está dañada o incompleta (detalle técnico: { $detail })
error-not-scrambled = la imagen no tiene números de fila: nunca se mezcló, o un editor los ha quitado
error-newer-scramble = la imagen se mezcló con una versión más reciente del juego (formato { $version })
error-row-numbers = la imagen mezclada está dañada: { $reason }
error-row-number = el número de fila { $number } está repetido o no existe
error-row-count = hay { $numbers } números de fila para { $rows } filas
error-encoding = no se puede guardar la imagen como PNG (detalle técnico: { $detail })
error-unsupported = este tipo de imagen no es compatible ({ $detail }); guárdala como PNG o como JPEG normal
error-memory = no hay memoria suficiente para la imagen
error-no-pixels = la imagen no tiene píxeles
error-too-large = la imagen es demasiado grande: mide { $width } × { $height } píxeles, y el límite es de { $side } por lado y { $megapixels } megapíxeles
error-unprocessed = no se ha podido procesar la imagen
error-count = un puzle tiene entre 4 y { $most } piezas, no { $count }
error-board-size = un tablero tiene de 2 a { $side } filas y columnas y como máximo { $most } piezas, no { $rows } × { $columns }
error-too-small = una imagen de { $width } × { $height } píxeles es demasiado pequeña para { $pieces } piezas, porque cada una necesita { $side } píxeles de lado

## Files

error-not-found = no existe ese archivo o carpeta
error-denied = no tienes permiso para acceder
error-disk-full = el disco está lleno
error-read-only = el disco es de solo lectura
error-not-a-file = no es un archivo
error-not-a-folder = no es una carpeta
error-file-size = el archivo supera el límite de { $mebibytes } MiB

store-gone = otra ventana la ha terminado o borrado
store-played-on = otra ventana acaba de seguir jugándola
store-contested = otra ventana no deja de cambiarlo
store-blocked = hay demasiados archivos ilegibles de por medio
store-name-taken = el nombre ya está en uso
store-no-picture = falta la imagen de la partida
