"""What came of one meeting, made from stored results alone."""
