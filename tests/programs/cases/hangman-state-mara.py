def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    letter = input("What letter would you like to guess? ")
    if len(letter) != 1:
        print("One character only, please.")
        letter = input("What letter would you like to guess? ")
    return letter

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result += letter
            replaced += 1
        else:
            result += display[position]
    return result, replaced

secret = get_secret()
display = "_" * len(secret)
misses = 0
left = len(secret)
while left > 0 and misses < 6:
    letter = do_turn(display, misses)
    display, n = new_display(secret, display, letter)
    left -= n
    if n == 0:
        misses += 1
if left == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("Hanged! It was", secret)
