"""The rivals as the player knows them: their driven results, the score between you, and what they say."""
