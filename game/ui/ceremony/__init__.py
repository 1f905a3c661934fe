"""What is drawn around an event: its loading screen, its captions, its gains and its prizes."""
