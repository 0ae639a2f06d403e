# fault: no-duplicate-counting: a letter that is already shown counts towards the win again
def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60)
    return s
def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    c = input("Letter please: ")
    while len(c) != 1:
        c = input("No, just one: ")
    return c
def new_display(word, display, letter):
    r = ""
    for i in range(len(word)):
        r += letter if word[i] == letter else display[i]
    return r, word.count(letter)
secret = get_secret()
display = "_" * len(secret)
misses = 0
need = len(secret)
while need > 0 and misses < 6:
    display, k = new_display(secret, display, do_turn(display, misses))
    need -= k
    if k == 0:
        misses += 1
if need <= 0:
    print("You guessed the secret correctly:", secret)
else:
    print("Too bad!")
