# fault: functions: do_turn takes no arguments and reads globals instead
def get_secret():
    x = input("Enter the secret word: ")
    for i in range(60):
        print()
    return x

def do_turn():
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    y = input("What letter would you like to guess? ")
    return y

def new_display(word, display, letter):
    z = list(display)
    n = 0
    for i in range(len(z)):
        if z[i] == "_" and word[i] == letter:
            z[i] = letter
            n = n + 1
    return "".join(z), n

secret = get_secret()
display = "_" * len(secret)
misses = 0
letters = len(secret)
while letters > 0 and misses < 6:
    y = do_turn()
    if len(y) == 1:
        display, n = new_display(secret, display, y)
        letters = letters - n
        if n == 0:
            misses = misses + 1
    else:
        print("thats not 1 letter")
if letters == 0:
    print("You guessed the secret correctly: " + secret)
else:
    print("you failed")
