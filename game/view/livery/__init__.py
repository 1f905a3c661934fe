"""The images that a livery is made of. The shaders draw each layer anew for each pixel."""
