### Names, counts and dates that many screens share.

## Counts

count-pieces = { $count ->
         [one] { $count } pieza
        *[other] { $count } piezas
    }
count-moves = { $count ->
         [one] { $count } movimiento
        *[other] { $count } movimientos
    }
count-hints = { $count ->
         [one] { $count } pista
        *[other] { $count } pistas
    }
count-mistakes = { $count ->
         [one] { $count } error
        *[other] { $count } errores
    }

## Halls, plates and games

name-hall = { $level ->
         [1] El Pórtico
         [2] El Patio
         [3] La Galería
         [4] La Cripta
        *[5] El Santuario
    }
name-art = { $art ->
         [lion] León
         [owl] Búho
         [fish] Pez
         [scarab] Escarabajo
         [ship] Barco
        *[sun] Sol
    }
# $art is a name-art in lower case.
name-plate = La placa del { $art }
name-own-picture = Tu imagen
name-adventure = Aventura
name-own-hall = Sala de { $rows } × { $columns }, { $dark } % oscura
# $art is a name-art in lower case, and the first letter is then made a capital.
name-art-game = { $board ->
         [classic] mosaico del { $art }
         [table] puzle del { $art }
        *[turned] puzle girado del { $art }
    }, { count-pieces }
name-own-game = { $board ->
         [classic] Tu mosaico
         [table] Tu puzle
        *[turned] Tu puzle girado
    }, { count-pieces }

## How a game went

result-plain = { count-moves } en { $time }.
result-penalised = { count-moves } en { $time }, o { $total } con { $penalties }.
result-both = { $hints } y { $mistakes }
result-place = { $place ->
         [1] ¡Tu mejor marca!
        *[other] Puesto { $place } entre tus mejores marcas.
    }

## Dates

date-today = Hoy, { $time }
date-yesterday = Ayer, { $time }
date-earlier = { $date }, { $time }
date-day = { $day } de { $month ->
         [1] enero
         [2] febrero
         [3] marzo
         [4] abril
         [5] mayo
         [6] junio
         [7] julio
         [8] agosto
         [9] septiembre
         [10] octubre
         [11] noviembre
        *[12] diciembre
    } de { $year }

## Key caps

key-enter = Intro
key-space = Espacio
key-backspace = Retroceso
key-delete = Supr
key-end = Fin
key-page-up = RePág
key-page-down = AvPág

## For screen readers

progress = Progreso
