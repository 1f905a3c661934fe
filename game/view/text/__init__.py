"""Letters as distance fields, for the menus and for what is written on a vehicle."""
