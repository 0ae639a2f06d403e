MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return secret

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        letter = input("What letter would you like to guess? ")
        if len(letter) == 1:
            return letter
        print("Error: one character please.")

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result += letter
            replaced =+ 1
        else:
            result += display[position]
    return result, replaced

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    unguessed = len(secret)
    while unguessed > 0 and misses < MAX_MISSES:
        display, replaced = new_display(secret, display, do_turn(display, misses))
        unguessed -= replaced
        if replaced == 0:
            misses += 1
    if unguessed == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("No luck. The secret was", secret)

if __name__ == '__main__':
    main()
