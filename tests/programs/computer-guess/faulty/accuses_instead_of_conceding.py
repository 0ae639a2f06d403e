# fault: lose: after the seventh miss it only calls the player a cheat, never the winner

def wait_for_player():
    input("Think of a number from 1 to 100. Press Enter to start.")


def read_feedback(guess):
    feedback = input(f"I think {guess}. Too (h)igh, too (l)ow, or (c)orrect? ").lower()
    while feedback not in ["h", "l", "c"]:
        feedback = input("Type h, l or c: ").lower()
    return feedback


def main():
    wait_for_player()
    low, high = 1, 100
    for guess_number in range(1, 8):
        guess = (low + high) // 2
        feedback = read_feedback(guess)
        if feedback == "c":
            print("I win on guess number", guess_number)
            return
        if feedback == "h":
            high = guess - 1
        else:
            low = guess + 1
        if low > high:
            print("You cheated! Those answers cannot all be true.")
            return
    print("You win!")


if __name__ == "__main__":
    main()
