# Guessing game with a scoreboard


def choose(prompt, allowed):
    """Repeat the prompt until the reply is allowed."""
    reply = input(prompt).strip().lower()
    while reply not in allowed:
        print("Your options are:", ", ".join(allowed))
        reply = input(prompt).strip().lower()
    return reply


def show_score(computer, human):
    print(f"Score - computer {computer}, human {human}")


def main():
    computer_score = 0
    human_score = 0
    print("Think of a number from 1 to 100.")
    while choose("Are you ready? (yes/no) ", ["yes", "no"]) == "no":
        print("Take your time.")

    playing = True
    while playing:
        low, high = 1, 100  # fresh range every round
        reply = ""
        for _ in range(7):
            if low > high:
                break
            guess = (low + high) // 2
            print("My guess is", guess)
            reply = choose("Is my guess high, low or right? ", ["high", "low", "right"])
            if reply == "right":
                break
            if reply == "high":
                high = guess - 1
            else:
                low = guess + 1
        if reply == "right":
            print("I win this round!")
            computer_score += 1
        else:
            print("You win this round!")
            human_score += 1
        show_score(computer_score, human_score)
        playing = choose("Play again with a new number? (yes/no) ", ["yes", "no"]) == "yes"
    print("Bye!")


if __name__ == "__main__":
    main()
