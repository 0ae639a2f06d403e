# Hangman by Paloma

def get_secret():
    word = input("Enter the secret word: ")
    for i in range(60):
        print()
    return word

def do_turn(display, misses):
    while True:
        print(f"Word so far: {display}")
        print(f"Misses: {misses}")
        guess = input("What letter would you like to guess? ")
        if len(guess) == 1:
            return guess
        print("Please enter exactly one character.")

def new_display(secret, display, letter):
    chars = list(display)
    n = 0
    for i, c in enumerate(secret):
        if c == letter and chars[i] == "_":
            chars[i] = c
            n += 1
    return "".join(chars), n

secret = get_secret()
display = "_" * len(secret)
misses = 0
to_find = len(secret)

while to_find > 0 and misses <= 6:
    guess = do_turn(display, misses)
    display, found = new_display(secret, display, guess)
    to_find = to_find - found
    if guess not in secret:
        misses = misses + 1

if to_find == 0:
    print(f"You guessed the secret correctly: {secret}")
else:
    print(f"Game over! The word was {secret}")
