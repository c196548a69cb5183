"""What the tests share: generated data, and independent answers."""
