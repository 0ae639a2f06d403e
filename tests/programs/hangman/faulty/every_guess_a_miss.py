# fault: misses: the miss is added outside the if, so right letters add one too
def get_secret():
    pw = input("Enter the secret word: ")
    for z in range(60): print()
    return pw
def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("ok guess a letter ")
def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result += letter
            replaced += 1
        else:
            result += display[position]
    return result, replaced
secret = get_secret()
display = "_" * len(secret)
misses = 0
todo = len(secret)
while todo > 0 and misses < 6:
    z = do_turn(display, misses)
    if len(z) == 1:
        display, r = new_display(secret, display, z)
        todo -= r
        if r == 0:
            print("not there")
        misses += 1
    else:
        print("thats not one letter")
if todo == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("you got hanged")
