import time

def get_secret():
    word = input("Enter the secret word: ")
    print("\033[2J\033[3J\033[H", end="")
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    pressed = input("Press any letter key, then Enter, to continue... ")
    if len(pressed) == 1:
        return pressed
    print("Hmm, I wanted exactly one key.")
    return do_turn(display, misses)

def new_display(word, display, letter):
    if word == "":
        return "", 0
    rest, count = new_display(word[1:], display[1:], letter)
    if word[0] == letter and display[0] == "_":
        return letter + rest, count + 1
    return display[0] + rest, count

def main():
    secret = get_secret()
    clue = input("Enter a clue for the secret word (optional): ")
    if clue:
        print("Clue:", clue)
    display = "_" * len(secret)
    blanks = len(secret)
    misses = 0
    while blanks > 0 and misses < 6:
        display, count = new_display(secret, display, do_turn(display, misses))
        blanks -= count
        if count == 0:
            misses += 1
        time.sleep(0.1)
    if blanks == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("So close to a win! It was", secret)
    input("Press Enter to exit.")

if __name__ == "__main__":
    main()
