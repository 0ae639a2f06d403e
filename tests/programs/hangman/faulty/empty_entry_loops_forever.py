# fault: one-character: an empty entry prints its complaint for ever without asking again
def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    letter = input("Letter: ")
    while len(letter) != 1:
        if letter == "":
            print("You must type something.")
        else:
            print("Too long.")
            letter = input("Letter: ")
    return letter

def new_display(word, display, letter):
    chars = [letter if pair[0] == letter else pair[1] for pair in zip(word, display)]
    return "".join(chars), chars.count(letter) - display.count(letter)

def main():
    word = get_secret()
    display, misses, left = "_" * len(word), 0, len(word)
    while misses < 6:
        display, gained = new_display(word, display, do_turn(display, misses))
        left -= gained
        if left == 0:
            print("You guessed the secret correctly:", word)
            return
        misses += gained == 0
    print("That was your last chance.")

if __name__ == "__main__":
    main()
