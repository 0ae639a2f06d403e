def how_to_play():
    print("You pick a number from 1 to 100, and I try to guess it.")

def clue(guess):
    got = None
    while got not in ("h", "l", "c"):
        got = input(f"Maybe {guess}? Too high (h), too low (l), correct (c): ")
    return got

def main():
    how_to_play()
    smallest = 1
    biggest = 100
    goes = 0
    while goes < 7 and smallest <= biggest:
        guess = (smallest + biggest) // 2
        got = clue(guess)
        if got == "c":
            print("Brilliant, I win!")
            return
        if got == "h":
            biggest = guess - 1
        if got == "l":
            smallest = guess + 1
        goes += 1
        print("I'm out of guesses. You win!")

main()
