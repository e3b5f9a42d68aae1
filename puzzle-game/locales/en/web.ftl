### The browser, and moving saves in and out.
