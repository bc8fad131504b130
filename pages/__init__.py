"""One short script a page. Shared parts are in widgets/."""
