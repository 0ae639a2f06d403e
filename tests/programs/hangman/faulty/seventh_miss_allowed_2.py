# fault: lose: the game goes on until the seventh miss
PARTS = ["nothing", "head", "body", "left arm", "right arm", "left leg", "right leg"]

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses, "- just drawn:", PARTS[misses])
    f = input("What letter would you like to guess? ")
    if len(f) == 1:
        return f
    print("One letter!")
    return do_turn(display, misses)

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
    print("Six misses and you lose, game over!")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses < len(PARTS):
        display, n = new_display(secret, display, do_turn(display, misses))
        left -= n
        if n == 0:
            misses += 1
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You lose, game over!")

if __name__ == '__main__':
    main()
