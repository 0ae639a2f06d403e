def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    letter = input("What letter would you like to guess? ")
    while len(letter) != 1:
        print("Please enter exactly one character.")
        letter = input("What letter would you like to guess? ")
    return letter

def new_display(word, display, letter):
    result = ""
    count = 0
    for i in range(len(word)):
        if word[i] == letter:
            result += letter
            count += 1
        else:
            result += display[i]
    return result, count

secret = get_secret()
display = "_" * len(secret)
misses = 0
unguessed = len(secret)
while unguessed > 0 and misses < 6:
    letter = do_turn(display, misses)
    display, found = new_display(secret, display, letter)
    unguessed -= found
    if found == 0:
        misses += 1
if unguessed <= 0:
    print("You guessed the secret correctly:", secret)
else:
    print("You were hanged. The word was", secret)
