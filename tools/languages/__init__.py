"""The tools for translating. CONTRIBUTING.md tells how to use them."""
