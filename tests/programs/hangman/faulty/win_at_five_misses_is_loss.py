# fault: win: finishing the word with five misses gives the loss message
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    p = input("What letter would you like to guess? ")
    while len(p) != 1:
        p = input("Not one character! Again: ")
    return p

def new_display(word, display, letter):
    """Return the display with `letter` filled in, and how many underscores that replaced."""
    # TODO (step 4): Each ... is a blank for you to fill in.
    result = ""
    replaced = 0
    for position in range(len(word)):
        if display[position] == "_" and letter == word[position]:
            result += word[position]
            replaced += 1
        else:
            result += display[position]
    return result, replaced

def main():
    print("Try to get to: You guessed the secret correctly")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses <= 5:
        display, n = new_display(secret, display, do_turn(display, misses))
        left -= n
        if n == 0:
            misses += 1
    if misses < 5:
        print("You guessed the secret correctly:", secret)
    else:
        print("Sorry, the word was", secret)

if __name__ == '__main__':
    main()
