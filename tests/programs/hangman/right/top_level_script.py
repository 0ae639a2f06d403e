def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60)
    return s
secret = get_secret()
display = "_" * len(secret)
def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")
misses = 0
left = len(secret)
def new_display(word, display, letter):
    out = ""
    n = 0
    for i in range(len(word)):
        if word[i] == letter and display[i] == "_":
            out = out + letter
            n = n + 1
        else:
            out = out + display[i]
    return out, n
while left > 0 and misses < 6:
    letter = do_turn(display, misses)
    if len(letter) != 1:
        print("one letter at a time plz")
    else:
        display, n = new_display(secret, display, letter)
        left = left - n
        if n == 0:
            misses = misses + 1
if left == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("ur dead. it was", secret)
