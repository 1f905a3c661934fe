"""The rivals' portraits: the driver's figure in finer detail, posed, dressed and drawn."""
