MAX_MISSES = 6
MAX_TURNS = 15

def get_secret():
    text = input("Enter the secret word: ")
    for i in range(60):
        print()
    return text

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    letter = ""
    while len(letter) != 1:
        letter = input("What letter would you like to guess? ")
        if len(letter) != 1:
            print("Not a single character.")
    return letter

def new_display(word, display, letter):
    if letter in display:
        return display, 0
    shown = [letter if word[i] == letter else display[i] for i in range(len(word))]
    return "".join(shown), word.count(letter)

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    unknown = len(secret)
    for turn in range(MAX_TURNS):
        display, number = new_display(secret, display, do_turn(display, misses))
        unknown -= number
        if number == 0:
            misses += 1
        if unknown == 0:
            print("You guessed the secret correctly:", secret)
            return
        if misses == MAX_MISSES:
            break
    print("You lose. The secret:", secret)

main()
