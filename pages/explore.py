from pages.widgets.explore_page import show

show()
