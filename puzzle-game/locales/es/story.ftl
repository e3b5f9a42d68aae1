### The words of the adventure.

story-proverb = El pie que corre da con el foso. El pie prudente, con el camino a casa. Mas el sabio se planta lo más lejos de toda sombra, y halla bajo sus pies lo que vino a buscar.
story-prologue =
    Tu padre se pasó la vida buscando este templo, y no te dejó más que su diario.

    Casi todo son notas sobre el tiempo y facturas sin pagar. Pero en la página 519 copió una inscripción cananea, y debajo escribió su traducción: un proverbio, subrayado dos veces. Nunca dijo qué significaba.

    El diario te ha traído hasta la antecámara, donde un cincel de bronce descansaba sobre el altar como si te estuviera esperando. Te lo guardas y alzas el farol hacia el siguiente umbral.
story-arrival = { $level ->
         [1] El moho ha oscurecido algunas baldosas del pórtico. Sopesas el cincel y abres el diario de tu padre.
         [2] Las raíces han partido el techo del patio. En lo alto, unas alas se agitan y se aquietan.
         [3] Antaño corría el agua por esta galería. El suelo no se lo ha perdonado.
         [4] La escalera acaba en una cripta tan seca que el farol parece crepitar.
        *[5] Tu luz no abarca la última sala. Al diario de tu padre no le quedan páginas.
    }
story-legend = { $level ->
         [1] Soy el León de Judá y guardo la entrada. Tras de mí aguarda quien ve en la oscuridad. Por esto conocerás su placa:
         [2] Soy el búho y paso la noche contando. Debajo de mí nadan dos que jamás se encuentran. Por esto conocerás su placa:
         [3] Somos los peces y hacemos girar el año. Nos sigue el que hace rodar el alba. Por esto conocerás su placa:
         [4] Soy el escarabajo y cavo en busca de la mañana. Llega por agua y a toda vela. Por esto conocerás esa placa:
        *[5] Soy el barco, y quien viaja en mí ya ha dormido bastante. Conoce su placa por esto, y haz que despierte:
    }
ending-title = Amanece
story-ending =
    La última puerta se hunde en el suelo, y de pronto tu farol es lo que menos brilla en la sala.

    La placa del sol nunca se ha roto. Los constructores hicieron añicos las otras cinco para que solo la encontrara quien tuviese la paciencia de recomponerlas.

    La dejas donde está, calzas todas las puertas al salir para que queden abiertas y anotas la fecha de hoy en la página 520.
