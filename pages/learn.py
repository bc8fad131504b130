from pages.widgets.learn_page import show

show()
