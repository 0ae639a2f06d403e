def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        ch = input("What letter would you like to guess? ")
        if len(ch) == 1:
            return ch
        print("Enter one character.")

def new_display(word, display, letter):
    total = 0
    for i in range(len(word)):
        if word[i] == letter and display[i] == "_":
            display = display[:i] + letter + display[i + 1:]
            total += 1
            return display, total
    return display, total

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses < 6:
        ch = do_turn(display, misses)
        display, total = new_display(secret, display, ch)
        left -= total
        if total == 0:
            misses += 1
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You have been hanged! The word was", secret)

main()
