"""People, and the scenery that moves by itself."""
