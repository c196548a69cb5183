"""Small models by subset selection, after Halvorsen (2013), Sommerfeltia 36:1-132."""
