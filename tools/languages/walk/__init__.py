"""Visits every screen in one language, and lists the text that is untranslated, cut short or in the way."""
