def choose(prompt, allowed):
    reply = input(prompt).lower()
    while reply not in list(allowed):
        reply = input("Oops! " + prompt).lower()
    return reply


def object_to_answer():
    print("Hang on, your answers cannot all be true. Let me ask that again.")


def main():
    print("Think of a number between 1 and 100!")
    low, high, misses = 1, 100, 0
    while misses < 7:
        guess = (low + high) // 2
        if choose(f"Could it be {guess}? (y/n) ", "yn") == "y":
            print("Hooray, I guessed it!")
            return
        misses += 1
        while misses < 7:
            hint = choose("Is your number (h)igher or (l)ower? ", "hl")
            bounds = (guess + 1, high) if hint == "h" else (low, guess - 1)
            if bounds[0] <= bounds[1]:  # keep only a believable hint
                low, high = bounds
                break
            object_to_answer()
    print("That's 7 misses. You win!")


main()
