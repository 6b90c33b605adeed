"""The site: macros, charts and the drawn board. One build is one edition."""
