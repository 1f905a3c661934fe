"""Centre lines, and the routes that are raced along them."""
