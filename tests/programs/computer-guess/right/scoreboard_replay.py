def pick(prompt, keys):
    while True:
        key = input(prompt).strip().lower()
        if key in keys:
            return key


def one_round():
    low, high = 1, 100
    print("New round! Think of a number from 1 to 100.")
    while low <= high:  # halving needs seven guesses at most
        guess = (low + high) // 2
        key = pick(f"I say {guess}. Too [H]igh, too [L]ow or [C]orrect? ", ["h", "l", "c"])
        if key == "c":
            return "Computer"
        low, high = (low, guess - 1) if key == "h" else (guess + 1, high)
    return "Player"


def show_score(wins):
    print(f"Player wins: {wins['Player']}   Computer wins: {wins['Computer']}")


def main():
    wins = {"Player": 0, "Computer": 0}
    while True:
        winner = one_round()
        wins[winner] += 1
        print(winner, "wins this round.")
        show_score(wins)
        if pick("Play again? (y/n) ", ["y", "n"]) == "n":
            break


main()
