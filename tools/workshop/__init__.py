"""Models the workshop, and bakes its light. A wall lies along X, and what stands at it reaches toward -Y."""
