"""The code that builds the site. `extension` lists what a page can call."""
