def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print("Word so far: %s" % display)
    print("Misses: %d" % misses)
    return input("Try a letter: ")

def new_display(word, display, letter):
    output = ""
    count = 0
    for i in range(len(word)):
        if word[i] == letter:
            output += letter
            count += 1
        else:
            output += display[i]
    return output, count

def main():
    word = get_secret()
    display = "_" * len(word)
    remaining = len(word)
    misses = 0
    while remaining > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("One at a time!")
            continue
        display, count = new_display(word, display, letter)
        remaining -= count
        if count == 0:
            misses += 1
    if misses < 6:
        print("You guessed the secret correctly: %s" % word)
    else:
        print("Dead. The word was %s" % word)

main()
