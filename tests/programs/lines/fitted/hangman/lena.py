def get_secret():
    print("\n" * 60)
    geheim = input("Enter the secret word: ")
    return geheim

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    ok = False
    while not ok:
        char = input("What letter would you like to guess? ")
        ok = len(char) == 1
        if not ok:
            print("This is not one character.")
    return char

def new_display(word, display, letter):
    neu = ""
    hits = 0
    for i in range(len(word)):
        if display[i] == "_" and word[i] == letter:
            neu, hits = neu + letter, hits + 1
        else:
            neu = neu + display[i]
    return neu, hits

secret = get_secret()
display = "_" * len(secret)
misses = 0
open_letters = len(secret)
while open_letters > 0 and misses < 6:
    result = new_display(secret, display, do_turn(display, misses))
    display = result[0]
    open_letters -= result[1]
    if result[1] == 0:
        misses += 1
if misses == 6:
    print("Unfortunately you lost.")
else:
    print("You guessed the secret correctly:", secret)
