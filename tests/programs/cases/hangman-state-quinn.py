def get_secret():
    answer = input("Enter the secret word: ")
    for line in range(60):
        print("")
    return answer

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    attempt = input("What letter would you like to guess? ")
    return attempt

def new_display(word, display, letter):
    spots = [p for p in range(len(word)) if word[p] == letter and display[p] == "_"]
    text = "".join(letter if p in spots else display[p] for p in range(len(word)))
    return text, len(spots)

def main():
    secret = get_secret()
    display = "_" * len(secret)
    remaining = len(secret)
    misses = 0
    filled = None
    while remaining > 0 and misses < 6:
        attempt = do_turn(display, misses)
        if len(attempt) == 1:
            display, filled = new_display(secret, display, attempt)
            remaining -= filled
        else:
            print("Please enter just one character.")
        if filled == 0:
            misses += 1
    if remaining == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Game over, you were hanged.")

main()
