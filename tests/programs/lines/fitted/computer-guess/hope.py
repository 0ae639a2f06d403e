def describe_game():
    print("Think of a number from 1 to 100.")
    print("I have seven guesses.")

def hint_for(number):
    hint = ""
    while hint not in ("higher", "lower", "correct"):
        hint = input(f"Is it {number}? Say if yours is higher or lower, or if I am correct (higher/lower/correct): ")
    return hint

def main():
    describe_game()
    candidates = list(range(1, 100))
    for attempt in range(7):
        if not candidates:
            break
        spot = len(candidates) // 2
        hint = hint_for(candidates[spot])
        if hint == "correct":
            print("I found it, I win!")
            return
        if hint == "higher":
            candidates = candidates[spot + 1:]
        else:
            candidates = candidates[:spot]
    print("You win, I am stumped.")

if __name__ == "__main__":
    main()
