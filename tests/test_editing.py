import pytest

from core import InputError, editing, read
from core.problems import PROBLEMS

MATRIX = "3\n0 1 2\n1 0 3\n2 3 0\n"


@pytest.mark.parametrize(
    ("text", "edit", "expected"),
    [
        (MATRIX, lambda g: editing.set_edge(g, "1", "2", "5"), "3\n0 5 2\n5 0 3\n2 3 0\n"),
        (
            MATRIX,
            lambda g: editing.add_vertex(g, editing.next_label(g)),
            "4\n0 1 2 0\n1 0 3 0\n2 3 0 0\n0 0 0 0\n",
        ),
        (MATRIX, lambda g: editing.delete_vertex(g, "2"), ",1,3\n1,0,2\n3,2,0\n"),
        (MATRIX, lambda g: editing.rename(g, "2", "=Bo"), ',1,"\'=Bo",3\n1,0,1,2\n"\'=Bo",1,0,3\n3,2,3,0\n'),
        ("3 1\n1 2", lambda g: editing.set_edge(g, "3", "3", "1"), "3 2\n1 2\n3 3\n"),
        ("A-B-C", lambda g: editing.set_edge(g, "B", "C", None), "Source,Target\nA,B\nC,\n"),
        (
            "graph {A--B}",
            lambda g: editing.add_vertex(g, editing.next_label(g)),
            'graph {\n  "A";\n  "B";\n  "C";\n  "A" -- "B";\n}\n',
        ),
    ],
)
def test_an_edit_is_written_in_the_nearest_format_that_holds_it(text, edit, expected):
    reading = read(text)
    assert editing.as_text(edit(reading.graph), reading.format, PROBLEMS["road-map"].statement) == expected


@pytest.mark.parametrize(
    "edit",
    [
        lambda g: editing.rename(g, "1", "2"),
        lambda g: editing.rename(g, "1", ""),
        lambda g: editing.set_edge(g, "1", "2", "heavy"),
    ],
)
def test_a_bad_edit_is_refused(edit):
    with pytest.raises(InputError):
        edit(read(MATRIX).graph)


@pytest.mark.parametrize(
    ("after", "small"),
    [("A-B-C, A-C", True), ("A-B-C-D", True), ("A B 5\nB C 7", True), ("A-C, B-C", False), ("P-Q-R", False)],
)
def test_which_typed_changes_keep_the_picture(after, small):
    assert editing.is_small_change(read("A-B-C").graph, read(after).graph, 1) == small
