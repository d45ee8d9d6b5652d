"""The lessons and homework links in the app."""
