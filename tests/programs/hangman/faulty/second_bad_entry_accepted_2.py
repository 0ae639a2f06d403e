# fault: one-character: the check is an if, so a second bad entry in a row costs a miss
def get_secret():
    mine = input("Enter the secret word: ")
    print("\n" * 60)
    return mine

def do_turn(display, misses):
    print("Word so far: " + display + "\nMisses: " + str(misses))
    yours = input("What letter would you like to guess? ")
    if len(yours) != 1:
        print("Please enter exactly one character.")
        yours = input("What letter would you like to guess? ")
    return yours

def new_display(word, display, letter):
    s, n = "", 0
    for j in range(len(display)):
        if word[j] != letter or display[j] != "_":
            s += display[j]
        else:
            s += letter
            n += 1
    return s, n

if __name__ == "__main__":
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left != 0 and misses != 6:
        display, n = new_display(secret, display, do_turn(display, misses))
        left -= n
        if n == 0:
            misses += 1
    print("Oh no, you lost." if left else "You guessed the secret correctly: " + secret)
