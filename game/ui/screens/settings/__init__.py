"""Settings, with the table of keys and the calibration of a wheel."""
