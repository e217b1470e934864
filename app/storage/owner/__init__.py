"""What the owner's dashboard keeps and asks."""
