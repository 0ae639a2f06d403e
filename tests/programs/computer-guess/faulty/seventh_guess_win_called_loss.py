# fault: win: a right seventh guess is reported as a win for the player
"""Over or under."""


def verdict_on(guess):
    verdict = ""
    while verdict not in ("over", "under", "right"):
        verdict = input(f"I say {guess}. Is my guess over, under or right? ").strip().lower()
    return verdict


def report(guesses_made):
    if guesses_made < 7:
        print("I win! I found your number.")
    else:
        print("I ran out of guesses. You win!")


def main():
    print("Settle on a number from 1 to 100.")
    bottom, top = 1, 100
    guesses_made = 0
    while guesses_made < 7:
        if bottom > top:
            print("Those answers are impossible.")
            return
        guess = (bottom + top) // 2
        guesses_made += 1
        verdict = verdict_on(guess)
        if verdict == "right":
            break
        if verdict == "over":
            top = guess - 1
        else:
            bottom = guess + 1
    report(guesses_made)


if __name__ == "__main__":
    main()
