"""What follows a run from outside and changes nothing in it: goals and challenges."""
