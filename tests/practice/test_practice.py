import hashlib

import pytest

from core import generate
from core.practice.exercises import LEVELS, TOPICS, exercise
from core.practice.worksheet import QUESTIONS, worksheet
from core.problems import PROBLEMS


def test_a_seed_gives_the_same_inputs_everywhere():
    texts = "".join(
        generate(slug, 9, shape, 5) for slug, problem in PROBLEMS.items() for shape in problem.shapes
    )
    assert hashlib.sha256(texts.encode()).hexdigest()[:16] == "ade42523d94bb844"
    assert generate("road-map", 9, seed=1) != generate("road-map", 9, seed=2)


def test_a_class_link_keeps_its_questions():
    items = [exercise(7, "medium", "everything", number) for number in range(1, 17)]
    assert len({item.title for item in items}) == 16
    assert (
        hashlib.sha256(repr([(item.graph.edges(), item.answer) for item in items]).encode()).hexdigest()[:16]
        == "954a1b2ccf1a037c"
    )


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", TOPICS)
def test_every_question_can_be_got_right_and_wrong(topic, level):
    for number in range(1, 6):
        item = exercise(1, level, topic, number)
        assert item.judge(item.answer).correct
        assert any(item.judge(option).kind == "wrong" for option in item.options or ["1 1 2"])


def test_the_worksheet_keeps_its_answers_in_the_key():
    sheet, key = (worksheet(3, "easy", "triangle-drama", key) for key in (False, True))
    assert sheet.count("<svg") == key.count("<svg") == QUESTIONS
    for number in range(1, QUESTIONS + 1):
        why = exercise(3, "easy", "triangle-drama", number).why
        assert why in key and why not in sheet
