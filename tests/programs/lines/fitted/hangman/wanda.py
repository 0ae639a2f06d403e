def get_secret():
    answer = input("Enter the secret word: ")
    print(60 * "\n")
    return answer

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    while True:
        ch = input("What letter would you like to guess? ")
        if len(ch) > 1:
            print("Error: enter a single letter.")
        else:
            return ch

def new_display(secret, display, letter):
    total = 0
    for p in range(len(secret)):
        if secret[p] == letter and display[p] == "_":
            display = display[:p] + letter + display[p + 1:]
            total = total + 1
    return display, total

if __name__ == "__main__":
    secret = get_secret()
    unguessed = len(secret)
    display = "_" * unguessed
    misses = 0
    while unguessed != 0 and misses != 6:
        ch = do_turn(display, misses)
        display, total = new_display(secret, display, ch)
        if total:
            unguessed = unguessed - total
        else:
            misses = misses + 1
    if misses == 6:
        print("Sorry, you lost.")
    else:
        print("You guessed the secret correctly: " + secret)
