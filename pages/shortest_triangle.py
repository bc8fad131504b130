from pages.widgets.frame import show

show("shortest-triangle")
