"""Play on paper: the sheets that `sheets` prints, and the typed lists that `score` reads."""
