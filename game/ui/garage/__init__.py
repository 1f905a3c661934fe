"""The garage, where a vehicle is retuned while it is driven."""
