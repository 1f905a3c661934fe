"""One vehicle a file. Places are in metres from the centre of mass, and most are on the right half."""
