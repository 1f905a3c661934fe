"""What is only seen: crowds, birds, signs, and the wear on walls and ramps. None of it is solid."""
