def get_secret():
    secret = input("Enter the secret word: ")
    print(" " * 60)
    return secret

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    s = "".join(a if a == letter else b for a, b in zip(word, display))
    return s, display.count("_") - s.count("_")

secret = get_secret()
display = "_" * len(secret)
left = len(secret)
misses = 0
while left > 0 and misses < 6:
    letter = do_turn(display, misses)
    if len(letter) == 1:
        display, n = new_display(secret, display, letter)
        left -= n
        if n == 0:
            misses += 1
    else:
        print("One character only.")
if left == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("You lose.")
