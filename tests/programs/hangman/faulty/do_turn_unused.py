# fault: functions: the game prints and asks by itself and never calls do_turn
def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60)
    return s
def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")
def new_display(word, display, letter):
    new = ""
    for a, b in zip(word, display):
        new = new + (a if a == letter else b)
    return new, new.count(letter) - display.count(letter)
def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    while "_" in display and misses < 6:
        # couldnt get this to work in the function so its here
        print("Word so far:", display)
        print("Misses:", misses)
        q = input("What letter would you like to guess? ")
        if len(q) != 1:
            print("One character!")
        elif q in secret:
            display, n = new_display(secret, display, q)
        else:
            misses += 1
    if misses < 6:
        print("You guessed the secret correctly:", secret)
    else:
        print("Dead. Sorry")
main()
