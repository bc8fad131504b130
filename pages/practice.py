from pages.widgets.practice_page import show

show()
