from pages.widgets.frame import show

show("road-map")
