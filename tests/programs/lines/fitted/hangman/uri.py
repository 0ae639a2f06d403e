def get_secret():
    x = input("Enter the secret word: ")
    print("\n" * 60)
    return x

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("your letter: ")

def new_display(word, display, letter):
    if letter in display:
        return display, 0
    d = ""
    for i in range(len(word)):
        d += letter if word[i] == letter else display[i]
    return d, word.count(letter)

secret = get_secret()
display = "_" * len(secret)
misses = 1
num_left = len(secret)

while num_left > 0 and misses < 6:
    y = do_turn(display, misses)
    if len(y) != 1:
        print("error, one character")
    else:
        display, z = new_display(secret, display, y)
        num_left -= z
        if z == 0:
            misses += 1

if num_left == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("you lost")
