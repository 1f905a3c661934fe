"""Makes every sound from numbers. The same input always gives the same samples."""
