"""Ensembles: several fits, each of a part or a kind, and their mean."""
