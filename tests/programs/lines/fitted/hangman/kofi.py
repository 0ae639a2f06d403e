def get_secret():
    w = input("Enter the secret word: ")
    print("\n" * 60)
    return w

def do_turn(display, misses):
    print("Word so far: %s" % display)
    print("Misses: %s" % misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    boxes = list(display)
    tally = 0
    for p in range(len(word)):
        if boxes[p] == "_" and word[p] == letter:
            boxes[p] = letter
            tally += 1
        return "".join(boxes), tally

secret = get_secret()
display = "_" * len(secret)
outstanding = len(secret)
misses = 0
while outstanding > 0 and misses < 6:
    call = do_turn(display, misses)
    if len(call) == 0 or len(call) >= 2:
        print("Enter one character.")
    else:
        display, tally = new_display(secret, display, call)
        outstanding -= tally
        if call not in secret:
            misses += 1
if outstanding == 0:
    print("You guessed the secret correctly: %s" % secret)
else:
    print("You failed to guess it.")
