# fault: no-duplicate-counting: only a repeat of the very last letter is caught, older ones count again
YELLOW = "\033[33m"
OFF = "\033[0m"

def get_secret():
    hidden = input("Enter the secret word: ")
    print("\n" * 60)
    return hidden

def do_turn(display, misses):
    print("Word so far: " + YELLOW + display + OFF)
    print("Misses: " + YELLOW + str(misses) + OFF)
    return input("Which letter? ")

def new_display(word, display, letter):
    shown = ""
    for n in range(len(word)):
        shown += word[n] if word[n] == letter else display[n]
    return shown, word.count(letter)

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    wanted = len(secret)
    guessed = ""
    while wanted > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("One letter at a time.")
        elif letter in guessed:
            print("You already guessed that.")
        else:
            guessed = letter
            display, times = new_display(secret, display, letter)
            wanted -= times
            if times == 0:
                misses += 1
    if wanted <= 0:
        print("You guessed the secret correctly: " + secret)
    else:
        print("Too bad! It was " + secret)

if __name__ == '__main__':
    main()
