### The browser, and moving saves in and out.

web-choose = Elegir un archivo
web-drop = O suelta un archivo en la página.
web-pictures = En PNG, JPEG, BMP, GIF o WebP. Nunca sale de este dispositivo.
web-saves = Un archivo exportado desde el juego, en un navegador o en el escritorio. No sustituye a ninguna de tus partidas.
web-store-full = el almacenamiento del navegador está lleno
web-store-refused = el navegador no deja que esta página guarde nada
web-worker-stopped = el navegador ha interrumpido la tarea, quizá por falta de memoria
web-link = Enlace sin partida
web-link-copied = Se ha copiado un enlace a esta partida.

transfer-import = Importar
transfer-export = Exportar
transfer-title = Importar partida
transfer-choose = Elige una partida guardada
transfer-downloads = Descargas
transfer-none = Aquí no hay partidas ni carpetas.
transfer-busy = Un momento…
transfer-imported = Partida importada
transfer-imported-text = Ahora es la primera de la estantería. Las partidas importadas no puntúan.
transfer-exported = Partida exportada
transfer-exported-text = La partida está en el archivo { $place }. Impórtala en otro dispositivo para seguir jugando allí.
transfer-imported-scores = Las marcas se han unido a las tuyas.
transfer-exported-scores = Las marcas están en el archivo { $place }. Para recuperarlas, elige { transfer-import } en { shelf }.
transfer-not-imported = No se ha importado
transfer-not-exported = No se ha exportado
transfer-not-a-save = no es una partida guardada
