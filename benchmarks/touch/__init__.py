"""How fast a table feels, in headless Chromium with no GPU, with scenery and motion on."""
