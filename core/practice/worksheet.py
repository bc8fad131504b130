"""A set of questions as a page to print, and its answer key as another."""

from html import escape

from ..drawing.picture import compose
from ..drawing.svg import to_svg
from .exercises import TOPICS, Exercise, exercise

QUESTIONS = 8
_STYLE = (
    "body{font:11pt/1.35 sans-serif;max-width:19cm;margin:1cm auto;color:#000;background:#fff}"
    "main{display:grid;grid-template-columns:1fr 1fr;gap:6mm 8mm}section{break-inside:avoid}"
    "h1{font-size:16pt}h2{font-size:11pt;margin:0}p{margin:2mm 0}svg{width:100%;height:auto;max-height:5.5cm}"
)


def _question(item: Exercise) -> str:
    state = "; ".join(f"{name}: {', '.join(items) or 'empty'}" for name, items in item.variables.items())
    blank = (
        " &nbsp; ".join(f"☐&nbsp;{escape(option)}" for option in item.options) or "Answer: ________________"
    )
    context = f"<p>Last step: {escape(item.context)} {escape(f'({state})' * bool(state))}</p>" * bool(
        item.context
    )
    return (
        f"{to_svg(compose(item.graph, item.scene).squeezed(360, 190), item.scene, '')}{context}<p>"
        f"<b>{escape(item.prompt)}</b></p><p>{blank}</p>"
    )


def _answer(item: Exercise) -> str:
    scene = item.judge(item.answer).scene or item.scene
    return (
        f"<p>{escape(item.prompt)} <b>{escape(item.answer)}</b></p>"
        f"<p>{escape(item.why)}</p>{to_svg(compose(item.graph, scene).squeezed(360, 190), scene, '')}"
    )


def worksheet(seed: int, level: str, topic: str, key: bool = False) -> str:
    title = escape(f"{'Answer key' if key else 'Worksheet'}: {TOPICS[topic]}, {level}, set {seed}")
    items = (exercise(seed, level, topic, number) for number in range(1, QUESTIONS + 1))
    sections = "\n".join(
        f"<section><h2>{number}. {escape(item.title)}</h2>{(_answer if key else _question)(item)}</section>"
        for number, item in enumerate(items, 1)
    )
    name = "" if key else "<p>Name: ______________________________</p>"
    head = f'<meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style>'
    return (
        f'<!doctype html>\n<html lang="en"><head>{head}</head><body>'
        f"<h1>{title}</h1>{name}<main>\n{sections}\n</main></body></html>\n"
    )
