def get_secret():
    x = input("Enter the secret word: ")
    print("\n" * 60)
    return x

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses:", misses)
    guess = input("What letter would you like to guess? ")
    if len(guess) != 1:
        print("Invalid, type one character.")
        do_turn(display, misses)
    return guess

def new_display(word, display, letter):
    cells = [c for c in display]
    k = 0
    for n in range(len(cells)):
        if (word[n], cells[n]) == (letter, "_"):
            cells[n] = letter
            k += 1
    return "".join(cells), k

secret = get_secret()
display = "_" * len(secret)
misses = 0
rest = len(secret)
while rest >= 1 and misses <= 5:
    guess = do_turn(display, misses)
    display, k = new_display(secret, display, guess)
    if k == 0:
        misses += 1
    rest -= k
if misses > 5:
    print("Player one wins, the word was " + secret)
else:
    print("You guessed the secret correctly: " + secret)
