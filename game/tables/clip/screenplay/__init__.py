"""What is made up about a finished video, from public facts alone: title, scenes and comments."""
