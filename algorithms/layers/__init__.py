"""The seam to QGIS: layers in, plain values out, and back."""
