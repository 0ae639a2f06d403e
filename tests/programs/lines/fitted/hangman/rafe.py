def get_secret():
    for i in range(60):
        print()
    sec = input("Enter the secret word: ")
    return sec

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    nd = ""
    for i in range(len(word)):
        if word[i] == letter:
            nd += letter
        else:
            nd += display[i]
    diff = nd.count(letter) - display.count(letter)
    return nd, diff

sec = get_secret()
disp = len(sec) * "_"
m = 0
togo = len(sec)
while m < 6 and togo > 0:
    let = do_turn(disp, m)
    if len(let) != 1:
        print("one letter mate")
    elif let in sec:
        disp, diff = new_display(sec, disp, let)
        togo -= diff
    else:
        m += 1
if m == 6:
    print("you're dead. it was", sec)
else:
    print("You guessed the secret correctly:", sec)
