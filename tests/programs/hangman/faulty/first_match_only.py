# fault: new-display: only the first hidden place of the letter is filled in
def get_secret():
    mystery = input("Enter the secret word: ")
    print("\n" * 60)
    return mystery
def do_turn(display, misses):
    while True:
        print("Word so far:", display)
        print("Misses:", misses)
        ch = input("What letter would you like to guess? ")
        if len(ch) == 1:
            return ch
        print("ERROR: enter a single character")
def new_display(word, display, letter):
    for i in range(len(word)):
        if word[i] == letter and display[i] == "_":
            return display[:i] + letter + display[i + 1:], 1
    return display, 0
def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses, rest = 0, len(secret)
    while rest > 0 and misses < 6:
        ch = do_turn(display, misses)
        display, amount = new_display(secret, display, ch)
        rest -= amount
        if ch not in secret:
            misses += 1
    if rest > 0:
        print("You ran out of chances")
    else:
        print("You guessed the secret correctly:", secret)
main()
