"""As `scripts.tune_contagion iberia ROUNDS`, but it prints the weights and leaves their file."""

import sys

from scripts.tune_contagion import print_weights

if __name__ == "__main__":
    print_weights("iberia", sys.argv[1])
