def get_secret():
    x = input("Enter the secret word: ")
    for line in range(60):
        print("")
    return x

def do_turn(display, misses):
    print("Word so far: %s" % display)
    print("Misses: %d" % misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    text, k = "", 0
    for p in range(len(word)):
        hit = word[p] == letter and display[p] == "_"
        text += letter if hit else display[p]
        k += 1 if hit else 0
    return text, k

secret = get_secret()
display = "_" * len(secret)
todo = len(secret)
misses = 0
streak = 0
while todo > 0 and misses < 6:
    letter = do_turn(display, misses)
    if len(letter) != 1:
        print("Single letters only.")
    elif letter in secret:
        display, k = new_display(secret, display, letter)
        todo -= k
        streak, misses = streak + 1, 0
        print("Grand! Streak", "*" * streak)
    else:
        streak, misses = 0, misses + 1
        print("Ah no.")
if todo == 0:
    print("You guessed the secret correctly: %s" % secret)
else:
    print("You lost, it was %s" % secret)
input("Hit Enter to exit.")
