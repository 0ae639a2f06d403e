import sys


def legend():
    print("Pick 1-100. Type < if yours is less than my guess, > if it is greater, = if equal.")


def sign(guess):
    while True:
        print(f"{guess}?", flush=True)
        line = sys.stdin.readline()
        if not line:  # end of input
            sys.exit()
        if line.strip() in ("<", ">", "="):
            return line.strip()


def main():
    legend()
    low, high = 1, 100
    while low <= high:
        guess = low + high >> 1
        mark = sign(guess)
        if mark == "=":
            print("Got it.")
            sys.exit()
        if mark == "<":
            high = guess - 1
        else:
            low = guess + 1
    print("You win.")


main()
