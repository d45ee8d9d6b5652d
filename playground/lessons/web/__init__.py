"""The course as HTML, script and style, shared by the app and the static site."""
