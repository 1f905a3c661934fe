"""Makes every sound but the engines from numbers. The same input always gives the same samples."""
