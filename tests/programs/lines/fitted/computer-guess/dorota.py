def describe_game():
    print("You think of a number from 1 to 100, and I search for it.")


def find_middle(low, high):
    return low + high // 2


def ask_opinion(shot):
    while True:
        print("My shot is", shot)
        opinion = input("Write c (correct), h (too high) or l (too low): ")
        if opinion in ("c", "h", "l"):
            break
        print("There is no such answer.")
    return opinion


def main():
    describe_game()
    low, high = 1, 100
    winner = "You win!"
    for shot_number in range(7):
        shot = find_middle(low, high)
        opinion = ask_opinion(shot)
        if opinion == "c":
            winner = "I win!"
            break
        elif opinion == "h":
            high = shot - 1
        else:
            low = shot + 1
        if low > high:
            break
    print("End of the game.", winner)


if __name__ == "__main__":
    main()
