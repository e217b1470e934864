"""Pure rules: no database, network or clock, and no import from the rest of the app."""
