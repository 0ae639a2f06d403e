import string

used = set()

def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 100)
    return word

def do_turn(display, misses):
    print("Word so far: " + "  ".join(display))
    print(" ".join("_" if c in used else c for c in string.ascii_uppercase))
    print("Misses: " + str(misses) + " of 6")
    return input("Choose from the letters above: ")

def new_display(word, display, letter):
    n, text = 0, ""
    for pos in range(len(word)):
        hit = display[pos] == "_" and word[pos] == letter
        text += word[pos] if hit else display[pos]
        n += hit
    return text, n

def main():
    used.clear()
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left > 0 and misses < 6:
        pick = do_turn(display, misses)
        if len(pick) != 1:
            print("Pick exactly one.")
        elif pick in used:
            print("You had " + pick + " already. No penalty.")
        else:
            used.add(pick)
            display, n = new_display(secret, display, pick)
            left -= n
            if n < 1:
                misses += 1
    if left > 0:
        print("You lose, with " + str(left) + " still hidden in " + display)
    else:
        print("You guessed the secret correctly: " + secret + "!")

if __name__ == "__main__":
    main()
