"""Parameters that algorithms share. Each module declares them, and reads them."""
