# fault: lose: after seven misses it takes an eighth guess before it concedes
def get(prompt, letters):
    while (letter := input(prompt)) not in list(letters):
        print("Try again.")
    return letter


def start():
    print("Think of a number from 1 to 100. I have 7 guesses.")


def main():
    start()
    low, high, misses, tried = 1, 100, 0, []
    while misses < 7 and low <= high:
        guess = (low + high) // 2
        if get(f"I say {guess}. Right? (y/n) ", "yn") == "y":
            return print("I win!")
        misses += 1
        tried.append(guess)
        if get("Was I too high or too low? (h/l) ", "hl") == "h":
            high = guess - 1
        else:
            low = guess + 1
    if misses == 7:  # one for luck, in case a hint was a slip
        spare = min((n for n in range(1, 101) if n not in tried), key=lambda n: abs(n - guess))
        if get(f"I say {spare}. Right? (y/n) ", "yn") == "y":
            return print("I win!")
    print("You win!")


main()
