"""Rock and masonry that stand out of steep land."""
