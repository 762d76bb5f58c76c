"""Poison, stagger, paralysis and disease, whether a hit carries them or a call states them."""
