"""The hunt: a seeded search for crude ways of driving that earn more than they should."""
