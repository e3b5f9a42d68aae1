### The browser, and moving saves in and out.

web-choose = Choose a file
web-drop = Or drop a file on the page.
web-pictures = A PNG, JPEG, BMP, GIF or WebP. It never leaves this device.
web-saves = A file that the game exported, in a browser or on a desktop. It replaces none of your saves.
web-store-full = the browser's storage is full
web-store-refused = the browser does not let this page store anything
web-worker-stopped = the browser stopped the work, perhaps for lack of memory
web-link = This link has no game
web-link-copied = A link to this game is copied.

transfer-import = Import
transfer-export = Export
transfer-title = Import a game
transfer-choose = Choose a saved game
transfer-downloads = Downloads
transfer-none = There are no saved games or folders here.
transfer-busy = One moment…
transfer-imported = Imported
transfer-imported-text = The game is now the first on the shelf. Imported games are not ranked.
transfer-exported = Exported
transfer-exported-text = The game is in the file { $place }. Import it on any other device, and play on there.
transfer-imported-scores = The scores have joined your own.
transfer-exported-scores = The scores are in the file { $place }. To bring them back, choose { transfer-import } under { shelf }.
transfer-not-imported = Not imported
transfer-not-exported = Not exported
transfer-not-a-save = it is not a saved game
