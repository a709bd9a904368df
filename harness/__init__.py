"""What the tests, the benchmarks and the training share. It imports none of them."""
