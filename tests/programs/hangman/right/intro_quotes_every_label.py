MAX_MISSES = 6
SCROLL_LINES = 60

print("HOW TO PLAY")
print("'Word so far:' shows the letters you found, like Word so far: C_T")
print("'Misses:' counts the bad ones. At Misses: 6 you are dead")
print("If you see 'You guessed the secret correctly:' you won")

def get_secret():
    x = input("Enter the secret word: ")
    print("\n" * 60, end="")
    return x

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    y = input("What letter would you like to guess? ")
    while len(y) != 1:
        y = input("Thats not one letter, try again: ")
    return y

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

def main():
    secret = get_secret()
    display = len(secret) * "_"
    misses = 0
    unguessed = len(secret)
    while unguessed != 0 and misses != MAX_MISSES:
        display, got = new_display(secret, display, do_turn(display, misses))
        if got > 0:
            unguessed = unguessed - got
        else:
            misses = misses + 1
    if misses == MAX_MISSES:
        print("You are dead")
    else:
        print("You guessed the secret correctly: " + secret)
main()
