def get_secret():
    mot = input("Enter the secret word: ")
    print("\n" * 60)
    return mot

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    choice = input("What letter would you like to guess? ")
    return choice

def new_display(word, display, letter):
    built, amount = "", 0
    for real, shown in zip(word, display):
        if real == letter and shown != letter:
            shown = real
            amount += 1
        built += shown
    return built, amount

def main():
    secret = get_secret()
    display = "_" * len(secret)
    letters_left = len(secret)
    misses = 0
    while letters_left > 0 and misses < 6:
        choice = do_turn(display, misses)
        if len(choice) == 1:
            display, amount = new_display(secret, display, choice)
            if amount > 0:
                letters_left -= 1
            else:
                misses += 1
        else:
            print("You must enter one character.")
    if letters_left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Too bad, you are out of guesses.")

main()
