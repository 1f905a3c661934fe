"""What a track's file may say, and the surfaces and weather that it names."""
