"""Where the cameras are. They draw nothing."""
