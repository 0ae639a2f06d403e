def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)
    return secret

def do_turn(display, misses):
    print("Word so far: {}".format(display))
    print("Misses: {}".format(misses))
    return input("Pick a letter: ")

def new_display(word, display, letter):
    pieces = [a if a == letter else b for a, b in zip(word, display)]
    return "".join(pieces), pieces.count(letter) - display.count(letter)

def game():
    secret = get_secret()
    display = "_" * len(secret)
    left = len(secret)
    misses = 0
    bad = []
    while left > 0:
        pick = do_turn(display, misses)
        if len(pick) != 1:
            print("I need exactly one character.")
            continue
        if pick in bad:
            print("That was wrong last time too.")
            misses += 1
            continue
        display, got = new_display(secret, display, pick)
        left -= got
        if pick not in secret:
            bad.append(pick)
            misses += 1
        if misses >= 6:
            break
    if left == 0:
        print("You guessed the secret correctly: {}".format(secret))
    else:
        print("You lost this one.")

game()
