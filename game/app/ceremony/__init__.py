"""What surrounds an event: the opening flight, the finish, the best moments and the podium."""
