"""An expert's recorded answers for Algorithm 1: their file, and what follows from them."""
