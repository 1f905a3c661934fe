"""What builds models/ and sounds/, and the benchmarks. A player needs none of it."""
