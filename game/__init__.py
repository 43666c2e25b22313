"""Rogues' Table: five tabletop games for one screen."""
