"""Makes the files of weights/, by playing games in C and learning from them in Python."""

import os

# The matrices are small, so further threads would only spin. NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
