def get_secret():
    puzzle = input("Enter the secret word: ")
    count = 60
    while count > 0:
        print()
        count -= 1
    return puzzle

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    reply = input("What letter would you like to guess? ")
    while len(reply) != 1:
        reply = input("What letter would you like to guess? ")
    return reply

def new_display(word, display, letter):
    before = display.count("_")
    for i in range(len(word)):
        if letter == word[i]:
            display = display[:i] + word[i] + display[i + 1:]
    return display, before - display.count("_")

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    spaces = len(secret)
    while spaces > 0 and misses < 6:
        reply = do_turn(display, misses)
        display, filled = new_display(secret, display, reply)
        if filled > 0:
            spaces -= filled
        else:
            misses += 1
    if spaces > 0:
        print("The secret was", secret, "- you lose.")
    else:
        print("You guessed the secret correctly:", secret)

main()
