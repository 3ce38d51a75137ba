"""Makes the corpus and the lexicon that the default hmmseg model is trained on."""
