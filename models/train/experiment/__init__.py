"""Callow's experiment on linking elements, repeated on the mined compounds."""
