from pages.widgets.frame import show

show("three-cities")
