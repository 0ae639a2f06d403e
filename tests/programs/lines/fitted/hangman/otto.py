def get_secret():
    sana = input("Enter the secret word: ")
    print("\n" * 60)
    return sana

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    row = ""
    amount = 0
    for i in range(0, len(word), 1):
        if word[i] == letter and display[i] == "_":
            row += word[i]
            amount += 1
        else:
            row += display[i]
    return row, amount

secret = get_secret()
display = "_" * len(secret)
misses = 0
unsolved = len(secret)
while unsolved > 0 and misses < 6:
    k = do_turn(display, misses)
    if len(k) != 1:
        print("Give one character.")
    else:
        updated, amount = new_display(secret, display, k)
        unsolved = unsolved - amount
        if amount == 0:
            misses = misses + 1
if misses < 6:
    print("You guessed the secret correctly:", secret)
else:
    print("The game is lost.")
