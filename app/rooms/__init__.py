"""What a command does, and what each viewer is told of it."""
