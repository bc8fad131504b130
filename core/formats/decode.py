"""Bytes to clean text, with line numbers kept."""

import codecs
import re
import unicodedata

from ..errors import InputError

GZIP_MAGIC = b"\x1f\x8b"
_NOT_GRAPHS = {
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF87a": "a picture",
    b"GIF89a": "a picture",
    b"II*\0": "a picture",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich-text document",
}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r\x0b\x0c\x1b"))
_TIDY = {
    **dict.fromkeys([*range(9), *range(14, 32), *range(0x7F, 0xA0), 0xAD, 0x200B, 0x200E, 0x200F]),
    **dict.fromkeys([*range(0x202A, 0x202F), 0x2060, 0xFEFF, 0xFFFE, 0xFFFF]),
    **dict.fromkeys([11, 12, 0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "),
    **dict.fromkeys([0x85, 0x2028, 0x2029], "\n"),
    **{0xFF10 + digit: str(digit) for digit in range(10)},
    0x2212: "-",
    0xFF0E: ".",
}
_UNTIDY = re.compile("[" + "".join(re.escape(chr(code)) for code in _TIDY) + "\ud800-\udfff]")
_PLAIN = bytes([9, 10, *range(32, 127)])


def not_a_graph(kind: str) -> InputError:
    return InputError(f"this is {kind}, not a graph: give a matrix, a list of edges or a graph file.")


def decode(data: bytes, notes: list[str]) -> str:
    for magic, kind in _NOT_GRAPHS.items():
        if data.startswith(magic):
            raise not_a_graph(kind)
    if encoding := _wide_or_marked(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise InputError(f"the file starts as {encoding.upper()} text but is damaged.") from None
    head = data[:4096].rstrip(b"\0")
    if len(head) - len(head.translate(None, _CONTROLS)) > 2 + len(head) // 30:
        raise not_a_graph("a binary file")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _from_code_page(data, notes)


def _wide_or_marked(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[:2000:2], data[1:2000:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        # Latin text has 0 for its high bytes, and Greek and Cyrillic 3 and 4.
        if (high.count(0) > len(high) / 5 or (high and max(high) < 6)) and low.count(0) <= len(low) / 50:
            return encoding
    return None


def _from_code_page(data: bytes, notes: list[str]) -> str:
    """Cyrillic words are all high bytes; Western words mix a few into Latin letters."""
    if declared := re.match(rb"<\?xml[^>]*encoding=[\"']([\w-]+)", data):
        try:
            return data.decode(declared[1].decode())
        except (LookupError, UnicodeError):
            pass
    words = [word for word in re.findall(rb"[A-Za-z\xc0-\xff]+", data[:1_000_000]) if not word.isascii()]
    cyrillic = sum(min(word) >= 0xC0 for word in words) > len(words) / 2
    encoding, name = ("cp1251", "Cyrillic") if cyrillic else ("cp1252", "Western")
    notes.append(f"Not UTF-8, so read as Windows {name} text. If names look wrong, save it as UTF-8.")
    return data.decode(encoding, "replace")


def clean(text: str) -> str:
    """Remove what copying and saving add: odd line ends and spaces, invisible marks, code fences.

    >>> clean("```text\\r\\n1\\u00a02\\u200b\\r\\n```")
    '\\n1 2\\n'
    """
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii() or text.encode().translate(None, _PLAIN):
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)
        text = _UNTIDY.sub(lambda found: _TIDY.get(ord(found[0])) or "", text)
        text = unicodedata.normalize("NFC", text)
    if "`" in text or "~" in text:
        text = re.sub(r"(?m)^[ \t]*(```|~~~)[\w+#-]*[ \t]*$", "", text)
    return text
