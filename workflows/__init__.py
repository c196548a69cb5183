"""Whole jobs, as functions of plain values. They run with no QGIS present."""
