"""The screens. Each folder is one part of the app, and `routes.py` joins them."""
