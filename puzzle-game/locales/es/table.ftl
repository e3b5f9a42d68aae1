### A jigsaw on the table.

# $art is a name-art in lower case.
table-title = El puzle del { $art }
table-own-title = Tu puzle
table-cutting = Cortando { count-pieces }…
table-joins = uniones

## Buttons

table-select = Elegir varias
table-show-all = Ver todo
table-border-only = Solo bordes
table-guide = Imagen guía
table-spread = Extender
table-sort = Por colores
table-anticlockwise = Girar a la izq.
table-clockwise = Girar a la der.
table-take = Sacar
table-next-page = Más piezas
table-tip-out = Vaciar bandeja

## Advice

table-advice = Arrastra una pieza, o el tapete para seleccionar. La rueda amplía y el botón derecho desplaza.
table-advice-keys = Espacio levanta, X selecciona y N salta a la siguiente pieza. Con Mayús, las flechas van más lejos.
table-advice-touch = Arrastra una pieza para moverla, o el tapete para desplazarte. Pellizca para ampliar.
table-advice-turning = Arrastra una pieza, o tócala para girarla. Arrastra el tapete y pellizca para ampliar.
table-holding = Suéltala junto a su vecina, en el marco o en una bandeja.
table-holding-keys = Espacio la suelta, del 1 al 6 va a una bandeja y Esc la deja donde estaba.
table-selecting = Traza un recuadro o toca las piezas una a una.
table-boxing-keys = Ve a la esquina opuesta y vuelve a pulsar X.
table-selected = Selección de { count-pieces }. Muévela, extiéndela, ordénala o guárdala con las teclas 1 a 6. Esc la anula.
table-selected-touch = Selección de { count-pieces }. Arrástrala o toca una bandeja. Toca el tapete para anularla.
table-peeking = Pulsa P o haz clic para retirar la imagen.
table-peeking-touch = Toca la imagen para retirarla.
table-hint = Las dos piezas marcadas en azul van juntas.
table-nothing-loose = No hay piezas sueltas que extender.
table-laid-out = Las piezas ya están así.
table-no-target = Primero elige una pieza o señálala.
table-no-piece = No hay ninguna pieza bajo el cursor. N salta a la siguiente.
table-empty = vacía
table-drop-here = Suelta aquí las piezas que quieras apartar.
table-tray-empty = La bandeja { $number } está vacía. Suelta piezas aquí, o señala una y pulsa { $number }.

## For a screen reader

table-table = Mesa
table-minimap = Minimapa
table-open-tray = Bandeja abierta
table-tray = Bandeja { $number }, con { count-pieces }
table-slot = Hueco { $number }: { $piece }
table-lying = { $number }: { $piece }
table-cursor = Fila { $row }, columna { $column }: { $piece }
table-cloth = tapete vacío
table-border-piece = una pieza de borde
table-inside-piece = una pieza interior
table-group = un grupo de { count-pieces }
