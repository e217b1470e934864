"""The daily deal: the same cards for everyone on the site, against the same bots."""
