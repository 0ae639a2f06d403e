# Hangman, week 6
LIVES = 6


def get_secret():
    sentence = input("Enter the secret word: ")
    print("\n" * 60)
    return sentence


def is_single(text):
    return len(text) == 1


def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    text = input("What letter would you like to guess? ")
    while not is_single(text):
        print("Try again with a single letter.")
        text = input("What letter would you like to guess? ")
    return text


def new_display(word, display, letter):
    before = display.count("_")
    for nr in range(len(word)):
        if word[nr] == letter:
            display = display[:nr] + letter + display[nr + 1:]
    return display, before - display.count("_")


def main():
    sentence = get_secret()
    visible = "_" * len(sentence)
    hidden_letters = len(sentence)
    missed = 0
    while hidden_letters > 1 and missed < LIVES:
        text = do_turn(visible, missed)
        visible, new_ones = new_display(sentence, visible, text)
        hidden_letters -= new_ones
        if text not in sentence:
            missed += 1
    if missed == LIVES:
        print("You are out of lives. It was " + sentence)
    else:
        print("You guessed the secret correctly: " + sentence)


if __name__ == '__main__':
    main()
