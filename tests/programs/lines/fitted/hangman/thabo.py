def get_secret():
    mystery = input("Enter the secret word: ")
    print("\n" * 60)
    return mystery

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    pick = input("What letter would you like to guess? ")
    while len(pick) != 1:
        print("No, just one letter.")
        pick = input("What letter would you like to guess? ")
    return pick

def new_display(word, display, letter):
    board = ""
    swaps = 0
    for n in range(len(word)):
        if letter != word[n] or display[n] != "_":
            board += display[n]
        else:
            board += letter
            swaps += 1
    return board, swaps

secret = get_secret()
display = "_" * len(secret)
gaps = len(secret)
misses = 0
while not (gaps == 0 or misses == 6):
    pick = do_turn(secret, misses)
    display, swaps = new_display(secret, display, pick)
    gaps -= swaps
    if swaps < 1:
        misses += 1
if gaps > 0:
    print("Unlucky, that was six misses.")
else:
    print("You guessed the secret correctly:", secret)
