from getpass import getpass
def get_secret():
    hidden = getpass("Enter the secret word: ")
    print(60 * "\n")
    return hidden
def do_turn(display, misses):
    print("Word so far: %s" % display)
    print("Misses: %d" % misses)
    print("What letter would you like to guess?")
    return input()
def new_display(word, display, letter):
    count = 0
    place = word.find(letter)
    while place != -1:
        if display[place] == "_":
            display = display[:place] + letter + display[place + 1:]
            count += 1
        place = word.find(letter, place + 1)
    return display, count
def game():
    secret = get_secret()
    display = "_" * len(secret)
    remaining = len(secret)
    wrong = set()
    while remaining > 0 and len(wrong) < 6:
        letter = do_turn(display, len(wrong))
        if len(letter) != 1:
            print("Invalid guess, one character only.")
        elif letter in secret:
            display, count = new_display(secret, display, letter)
            remaining -= count
        else:
            wrong.add(letter)
            print("Not in it:", ", ".join(sorted(wrong)))
    if remaining:
        return "Six strikes. The secret was %s" % secret
    return "You guessed the secret correctly: %s" % secret
if __name__ == "__main__":
    print(game())
