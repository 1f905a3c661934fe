"""Vehicles as they are drawn. A rig is a vehicle's model, with the code that moves its parts."""
