from pages.widgets.problem_page import show

show("vertex-degrees")
