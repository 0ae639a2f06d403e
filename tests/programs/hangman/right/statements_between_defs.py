# Hangman, done in the order of the steps on the sheet

print("HANGMAN")
print("=======")

# step 1
def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60, end="")
    return word

# step 2
secret = get_secret()
display = "_" * len(secret)
misses = 0
unguessed = len(secret)

# step 3 (and 7)
def do_turn(display, misses):
    while True:
        print(f"Word so far: {display}")
        print(f"Misses: {misses}")
        letter = input("What letter would you like to guess? ")
        if len(letter) == 1:
            return letter
        print("That is not one character!")

already = ""

# step 4
def new_display(word, display, letter):
    boxes = list(display)
    count = 0
    for i, ch in enumerate(word):
        if ch == letter and boxes[i] == "_":
            boxes[i] = ch
            count += 1
    return "".join(boxes), count

# step 5
while unguessed != 0 and misses != 6:
    letter = do_turn(display, misses)
    if letter in already:
        print("You had that one already.")
        continue
    already += letter
    display, count = new_display(secret, display, letter)
    if count:
        unguessed -= count
    else:
        misses += 1

# step 6
if misses == 6:
    print(f"Game over. It was {secret}.")
else:
    print(f"You guessed the secret correctly: {secret}")
