"""The little English that the grader knows: yes and no, and who has won."""

import re

YES = {"y", "yes", "yeah", "yep", "true"}
NO = {"n", "no", "nope", "false"}


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.I)


_COMMON = _any("the|you|your|my|number|guess|too|think|high|low|higher|lower|correct|right|please")


def is_english(text: str) -> bool:
    return len({word.lower() for word in _COMMON.findall(text)}) >= 2


AFFIRMS = _any("y|yes|c|correct|right|got it|found|equal|exact(?:ly)?|bingo|spot on|same")
QUITS = _any("q|quit|exit|stop|x|give up")
_HAS = "(?: have|'ve| has)?"
_PRIZE = "(?:win|victory|game|round|point|match|crown|prize|trophy|one)"
COMPUTER_WINS = _any(
    rf"(?:i|computer|machine|robot){_HAS} (?:wins?|won|got|found|guessed|knew|did it|nailed)",
    "got it|found it|gotcha|hooray|yay|you (?:lose|lost)",
)
PLAYER_WINS = _any(
    r"(?:you|u|ye|ya|thou|player|human|user)"
    r"(?: have|'ve| hast?| art| are|'re| is| still| just| \w+ly){0,2}"
    r" (?:wins?|winnest|won|triumph\w*|prevail\w*"
    r"|(?:the |a |our )?(?:winner|champion|victor)|victorious)",
    rf"{_PRIZE}(?: is|'s) (?:yours|thine)|your (?:win|victory|game|round|point)",
    rf"{_PRIZE}(?: goes| belongs)? (?:to|for) (?:you|the player|the human)",
    r"winner\W+(?:is\W+)?(?:the )?(?:you|player|human)|you take (?:the|this)",
    r"(?:beat|beaten|defeated|outsmarted|outwitted|stumped|bested) (?:me|the computer)",
    rf"(?:i|computer){_HAS} (?:lose|loses|lost)(?! track| count)|i (?:do|did)(?: not|n't) win",
    r"(?<!the )(?!(?:computer|nobody|one|machine|robot|it|who|cheater|cheating|never)\b)\w+ wins",
)
PLAINLY_PLAYER_WINS = re.compile(
    r"(?<!maybe )(?<!if )(?<!let )(?<!\d )\b(?:you (?:win|won)|player wins)\b"
    r"(?![^\w\n]*(?:\d|next|if|when|some))",
    re.I,
)
NOBODY_WINS = _any("(?:nobody|no one|cheaters? never) wins?|no winner")
GIVES_UP = _any(
    r"contradict\w*|impossible|cheat\w*|l(?:ying|ied|iar)|mistake|inconsistent|add up|be true",
    r"out of (?:\w+ )?(?:guesses|tries|turns|attempts|numbers|options)|ran out|used (?:up )?all",
    r"no (?:\w+ )?numbers?|nothing left|no more|game over|make sense",
    r"(?:could|did|can)(?: ?not|n't|'t) (?:\w+ )?(?:find|guess|be)",
    r"good ?bye|bye|thanks for playing",
)
# Words that might concede the game in some way that the patterns above do not know.
HINTS_AT_A_RESULT = _any(
    r"wins?|won|winner|victor\w*|champion|congrat\w*|well (?:done|played)|yours|beat\w*",
    r"defeat\w*|lose|lost|concede|surrender|give up|got me|fooled|bravo",
)
AGAIN = re.compile(
    r"\b(play|go|try)\w*\b.*\b(again|another|more)\b.*(\?|\by)|\b(another|new) (game|round)|rematch"
    r"|\bplay again",
    re.I,
)
