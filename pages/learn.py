from pages.widgets.frame import show

show("learn")
