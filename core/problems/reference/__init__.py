"""Short reference solutions for the contest formats, shown to students and put in test packs."""
