def explain():
    print("Choose a number from 1 to 100, and I will try to find it in 7 guesses.")


def next_guess(floor, ceiling):
    """The number halfway."""
    return int((floor + ceiling) / 2)


def judge(guess):
    """Ask the player about a guess."""
    verdict = input(f"Is {guess} too high (h), too low (l) or correct (c)? ")
    if verdict.lower() in ("h", "l", "c"):
        return verdict.lower()
    print("Only h, l or c please.")
    return judge(guess)


def main():
    explain()
    floor = 0
    ceiling = 100
    for attempt in range(1, 8):
        guess = next_guess(floor, ceiling)
        verdict = judge(guess)
        if verdict == "c":
            print(f"I win! That took me {attempt} tries.")
            break
        if verdict == "h":
            ceiling = guess - 1
        if verdict == "l":
            floor = guess + 1
        if floor > ceiling:
            print("Your answers can't all be true, but you win.")
            break
    else:
        print("I'm out of guesses. You win!")


main()
