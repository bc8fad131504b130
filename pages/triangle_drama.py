from pages.widgets.problem_page import show

show("triangle-drama")
