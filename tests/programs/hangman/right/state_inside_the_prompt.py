def get_secret():
    s = input("Enter the secret word: ")
    print("\033[2J\033[3J\033[H", end="")
    return s

def do_turn(display, misses):
    msg = "Word so far: " + display + "\nMisses: " + str(misses) + "\nWhat letter would you like to guess? "
    r = input(msg)
    while len(r) != 1:
        r = input("Oops, one character only.\n" + msg)
    return r

def new_display(word, display, letter):
    n = 0
    i = 0
    while i < len(word):
        if word[i] == letter and display[i] != letter:
            display = display[:i] + letter + display[i+1:]
            n = n + 1
        i = i + 1
    return (display, n)

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses <= 5:
        display, n = new_display(secret, display, do_turn(display, misses))
        left = left - n
        misses = misses + (1 if n == 0 else 0)
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Too bad")
    if input("Type AGAIN for a new word, anything else to stop: ") == "AGAIN":
        main()

main()
