"""What the screens of every part of the app are built from."""
