def player_wins():
    print("I'm beaten. You win!")

def computer_wins(number):
    print("So it was " + str(number) + ". I win!")

def feedback(number):
    words = ["high", "low", "correct"]
    while True:
        word = input("I try " + str(number) + ". Is that too high, too low or correct? (high/low/correct) ")
        word = word.strip().lower()
        if word in words:
            return word
        print("Write one of the three words.")

def main():
    print("Think of a number from 1 to 100.")
    candidates = range(1, 101)
    for attempt in range(7):
        if len(candidates) == 0:
            break
        number = candidates[(len(candidates) - 1) // 2]
        word = feedback(number)
        if word == "correct":
            computer_wins(number)
            return
        # keep only what is still possible
        if word == "high":
            candidates = [c for c in candidates if c < number]
        else:
            candidates = [c for c in candidates if c > number]
    player_wins

main()
