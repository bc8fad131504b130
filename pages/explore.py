from pages.widgets.frame import show

show("explore")
