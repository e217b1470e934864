"""As `scripts.tune_contagion pandemic ROUNDS`, but it prints the weights and leaves their file."""

import sys

from scripts.tune_contagion import print_weights

if __name__ == "__main__":
    print_weights("pandemic", sys.argv[1])
