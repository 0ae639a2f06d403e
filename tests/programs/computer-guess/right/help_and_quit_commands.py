def show_help():
    print("h  your number is higher\nl  your number is lower\nc  correct\n?  show this list\nq  quit")


def command(guess):
    while True:
        typed = input(f"guess: {guess} [h,l,c,?,q] ").strip().lower()
        if typed in ("h", "l", "c", "q"):
            return typed
        show_help()  # both for ? and for mistakes


def main():
    print("numfind 2.0: think of a number from 1 to 100")
    show_help()
    start, size = 1, 100
    while size:
        half = size // 2
        typed = command(start + half)
        if typed == "q":
            return print("bye")
        if typed == "c":
            return print("number found, I win")
        start, size = (start + half + 1, size - half - 1) if typed == "h" else (start, half)
    print("nothing left to try, you win")


main()
