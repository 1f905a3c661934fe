"""A track as it is drawn: its land, scenery, water, sky and weather."""
