# fault: win: finishing the word with five misses prints the loss message
MAX_MISSES = 6

def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 61)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    if letter in display or letter not in word:
        return display, 0
    return "".join(letter if c == letter else display[i] for i, c in enumerate(word)), word.count(letter)

def main():
    word = get_secret()
    display, misses, left = "_" * len(word), 0, len(word)
    while left > 0 and misses < MAX_MISSES:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("Only one character is allowed.")
            continue
        display, n = new_display(word, display, letter)
        left -= n
        if n == 0:
            misses += 1
    if misses >= MAX_MISSES - 1:
        print("You ran out of guesses.")
    else:
        print("You guessed the secret correctly:", word)

if __name__ == "__main__":
    main()
