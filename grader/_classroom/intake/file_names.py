"""What a file's name says about it."""

import re

_ATTACHMENTS = {
    "pseudocode": re.compile(r"ps(eu|ue|u|e)do|sudocode|algorithm"),
    "flowchart": re.compile(r"flowchart|flow(png|jpe?g|pdf|svg)$|diagram|organigram|drawio"),
}


def letters_of(name: str) -> str:
    """So that "My Game", my-game and my_game are one name."""
    return re.sub(r"[\W_]", "", name.casefold())


def attachment_words(name: str) -> list[str]:
    """Which of "pseudocode" and "flowchart" the name suggests."""
    letters = letters_of(name)
    return [use for use, pattern in _ATTACHMENTS.items() if pattern.search(letters)]


def without_copy_number(name: str) -> str:
    """Canvas makes a second helpers.py into helpers-1.py, and a browser into helpers (1).py."""
    return re.sub(r"(?:-\d{1,3}| ?\(\d{1,3}\))+(?=\.\w+$)", "", name)


def shared_prefix(names: list[str], separator: str) -> str:
    """What all the names start with, up to and including a separator. One name shares nothing."""
    if len(names) < 2:
        return ""
    first, last = min(names), max(names)
    prefix = first[: first.rfind(separator) + 1]
    while not last.startswith(prefix):
        prefix = prefix[: prefix.rfind(separator, 0, -1) + 1]
    return prefix
