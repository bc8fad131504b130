from pages.widgets.frame import show

show("vertex-degrees")
