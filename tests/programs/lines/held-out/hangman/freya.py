# Hangman for two players


def get_secret():
    the_word = input("Enter the secret word: ")
    # push it off the screen
    for i in range(60):
        print()
    return the_word


def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    next_display = ""
    how_many = 0
    for place in range(len(word)):
        if word[place] == letter and display[place] != letter:
            next_display = next_display + letter
            how_many = how_many + 1
        else:
            next_display = next_display + display[place]
    return next_display, how_many


secret = get_secret()
display = "_" * len(secret)
misses = 0
letters_to_find = len(secret)

while letters_to_find > 0 and misses < 5:
    letter = do_turn(display, misses)
    if len(letter) != 1:
        print("Please only type one letter!")
    else:
        display, how_many = new_display(secret, display, letter)
        letters_to_find = letters_to_find - how_many
        if letter not in secret:
            misses = misses + 1

if letters_to_find == 0:
    print("You guessed the secret correctly: " + secret)
else:
    print("Oh no, you lost! It was " + secret)
