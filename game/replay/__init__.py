"""Records a run, rewinds it and plays it again."""
