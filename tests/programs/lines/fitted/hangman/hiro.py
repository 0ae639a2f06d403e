MAX_MISSES = 6

def get_secret():
    print("Enter the secret word: ", end="")
    text = input()
    print("\n" * 60)
    return text

def do_turn(display, misses):
    print("Word so far: {}".format(display))
    print("Misses: {}".format(misses))
    key = ""
    while len(key) != 1:
        key = input("What letter would you like to guess? ")
        if len(key) != 1:
            print("Please input 1 character.")
    return key

def new_display(word, display, letter):
    after = []
    changed = 0
    for i in range(0, len(word)):
        if display[i] != "_":
            after.append(display[i])
        elif word[i] == letter:
            after.append(letter)
            changed += 1
        else:
            after.append("_")
    return "".join(after), changed

def main():
    text = get_secret()
    rest = len(text)
    view = "_" * rest
    miss = 0
    while rest > 0 and miss <= MAX_MISSES:
        key = do_turn(view, miss)
        view, changed = new_display(text, view, key)
        rest -= changed
        if key not in text:
            miss += 1
    if rest == 0:
        print("You guessed the secret correctly: {}".format(text))
    else:
        print("You failed. Answer is {}".format(text))

main()
