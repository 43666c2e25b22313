"""What `build.spec` needs to turn the project into an app."""
