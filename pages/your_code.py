from pages.widgets.frame import show

show("your-code")
