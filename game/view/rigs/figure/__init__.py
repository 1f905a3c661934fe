"""The driver as others see them: on foot, and climbing into or out of a vehicle."""
