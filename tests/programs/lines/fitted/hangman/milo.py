def get_secret():
    code = input("Enter the secret word: ")
    print("\n" * 60)
    return code

def do_turn(display, misses):
    print(f"Word so far: {display}   Misses: {misses}")
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    s = ""
    pts = 0
    for i, d in enumerate(display):
        if d != "_" or word[i] != letter:
            s += d
            continue
        s += letter
        pts += 1
    return s, pts

def start():
    secret = get_secret()
    display = "_" * len(secret)
    left = len(secret)
    misses = 0
    while left > 0 and misses < 6:
        key = do_turn(display, misses)
        if len(key) != 1:
            print("One key only dude")
            continue
        display, pts = new_display(secret, display, key)
        if pts > 0:
            left -= pts
            misses = 0
        else:
            misses += 1
    if left == 0:
        print(f"You guessed the secret correctly: {secret}")
    else:
        print("Game over dude")

start()
