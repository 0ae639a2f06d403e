class Solved(Exception):
    """The right locker was named."""


class FalseTestimony(Exception):
    """No locker fits."""


def briefing():
    print("Case 221B. You hid the jewel in one of 100 lockers, numbered from 1.")


def interrogate(first, last):
    if first > last:
        raise FalseTestimony
    locker = (first + last) // 2
    print(f"I put it to you that it is in locker {locker}!")
    while True:
        plea = input("Plead 'guilty' if so, or say whether your number is 'higher' or 'lower': ")
        if plea == "guilty":
            raise Solved
        if plea == "higher":
            return locker + 1, last
        if plea == "lower":
            return first, locker - 1
        print("Answer the question, please.")


def main():
    briefing()
    lockers = 1, 100
    try:
        for _ in range(7):
            lockers = interrogate(*lockers)
        print("You have outwitted me. You win, although I suspect a lie.")
    except Solved:
        print("Elementary. I found it. Case closed.")
    except FalseTestimony:
        print("Your story does not add up. One of those answers was a lie.")


main()
