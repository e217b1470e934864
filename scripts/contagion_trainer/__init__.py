"""What `tune_contagion.py` needs: quick games of self-play in C++, and the fitting of weights."""
