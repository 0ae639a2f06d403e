MAX_MISSES = 6

def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)
    return secret

def ask_letter():
    while True:
        typed = input("What letter would you like to guess? ")
        if len(typed) == 1:
            return typed
        print("I need exactly one character.")

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    return ask_letter()

def new_display(word, display, letter):
    parts = []
    for a, b in zip(word, display):
        parts.append(a if a == letter else b)
    return "".join(parts), sum(1 for a, b in zip(parts, display) if a != b)

def main():
    secret = get_secret()
    display = "_" * len(secret)
    blanks, misses = len(secret), 0
    while blanks > 0 and misses < MAX_MISSES:
        display, swaps = new_display(secret, display, do_turn(display, misses))
        blanks -= swaps
        if swaps == 0:
            misses += 1
    if misses <= MAX_MISSES:
        print(f"You guessed the secret correctly: {secret}")
    else:
        print("You have been hanged.")

if __name__ == "__main__":
    main()
