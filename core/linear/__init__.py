"""Sums of terms, and the one solver that fits them."""
