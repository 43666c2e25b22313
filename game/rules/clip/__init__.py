"""One Clip Wonder: chain crazy ideas into a home-made video, and race to a million hits."""
