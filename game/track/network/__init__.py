"""A track's roads as a whole: where they meet, and the ways that lead over them."""
