"""The screens that stand in the workshop: the garage's menu, and every choice of a vehicle."""
