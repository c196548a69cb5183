"""The record of `mixed`. It stands apart, because it came after other methods in the dialogs."""

from .method import ensemble_method
from .settings import EnsembleKind

METHODS = [ensemble_method(EnsembleKind.MIXED)]
