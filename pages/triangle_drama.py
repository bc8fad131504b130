from pages.widgets.frame import show

show("triangle-drama")
