MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    w = input("Enter the secret word: ")
    for _ in range(SCROLL_LINES + 10):
        print()
    return w

def do_turn(display, misses):
    print("Misses:", misses)
    print("Word so far:", display)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result = result + letter
            replaced = replaced + 1
        else:
            result = result + display[position]
    return result, replaced

won = 0
games = 0
total = 0
go = "Y"
while go == "Y":
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses < MAX_MISSES:
        k = do_turn(display, misses)
        if len(k) == 1:
            display, j = new_display(secret, display, k)
            left -= j
            if j == 0:
                misses += 1
                total += 1
        else:
            print("Invalid")
    games += 1
    if left == 0:
        won += 1
        print("You guessed the secret correctly:", secret)
    else:
        print("Bad luck")
    print("Games:", games, " Secrets guessed correctly:", won, " Total misses:", total)
    go = input("Play again (Y/N)? ").upper()
