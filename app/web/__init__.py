"""Pages, the JSON API and the socket: they read input, name the caller, and call `rooms`."""
