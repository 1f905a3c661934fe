"""What the HUD shows of the challenges in free roam."""
