"""What vehicles leave behind: smoke, dust, spray, sparks, skid marks and wakes."""
