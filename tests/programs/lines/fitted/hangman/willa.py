def get_secret():
    """ask player 1"""
    top_secret = input("Enter the secret word: ")
    print("\n" * 60)
    return top_secret


def do_turn(display, misses):
    """ask player 2"""
    print("Word so far:", display)
    print("Misses:", misses)
    idea = input("What letter would you like to guess? ")
    while len(idea) < 1 or len(idea) > 1:
        print("Whoops! One letter please.")
        idea = input("What letter would you like to guess? ")
    return idea


def new_display(word, display, letter):
    """update the blanks"""
    better = ""
    how_many = 0
    for k in range(len(word)):
        if word[k] != letter or display[k] == letter:
            better = better + display[k]
        else:
            better = better + letter
            how_many = how_many + 1
    return better, how_many


top_secret = get_secret()
blanks = "_" * len(top_secret)
misses = 0
needed = len(top_secret)

while needed > 0 and misses < 6:
    idea = do_turn(blanks, misses)
    if idea in top_secret:
        blanks, how_many = new_display(top_secret, blanks, idea)
        needed = needed - how_many
    else:
        print("Nope!")
        misses + 1

if needed == 0:
    print("You guessed the secret correctly:", top_secret)
else:
    print("Oh no, you got hanged!")
