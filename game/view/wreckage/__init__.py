"""What has given way: its pieces, in the air and on the ground."""
