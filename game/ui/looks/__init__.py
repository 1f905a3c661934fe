"""The garage's pages for a vehicle's look: paint, wheels, body, plate, livery and sharing."""
