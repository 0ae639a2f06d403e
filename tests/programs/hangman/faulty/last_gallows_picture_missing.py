# fault: lose: there is no picture for the sixth miss, so losing crashes with an IndexError
PICTURES = [
    "_____\n|\n|\n|____",
    "_____\n|  o\n|\n|____",
    "_____\n|  o\n|  |\n|____",
    "_____\n|  o\n| -|\n|____",
    "_____\n|  o\n| -|-\n|____",
    "_____\n|  o\n| -|-\n|_/__",
]

def get_secret():
    word = input("Enter the secret word: ")
    for n in range(60):
        print()
    return word

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    go = input("What letter would you like to guess? ")
    while len(go) == 0 or len(go) >= 2:
        print("Must be one letter.")
        go = input("What letter would you like to guess? ")
    return go

def new_display(word, display, letter):
    temp = ""
    total = 0
    for n in range(len(word)):
        if word[n] != letter or display[n] != "_":
            temp = temp + display[n]
        else:
            temp = temp + letter
            total = total + 1
    return temp, total

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    spaces_left = len(secret)
    while spaces_left > 0 and misses < 6:
        go = do_turn(display, misses)
        display, total = new_display(secret, display, go)
        spaces_left = spaces_left - total
        if total == 0:
            misses = misses + 1
            print(PICTURES[misses])
    if spaces_left == 0:
        print("You guessed the secret correctly: " + secret)
    else:
        print("You were hanged.")

if __name__ == '__main__':
    main()
