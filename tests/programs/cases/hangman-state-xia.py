def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    if misses == 5:
        print("Careful now...")
    return input("Guess: ")

def new_display(word, display, letter):
    after = ""
    for j in range(len(word)):
        if word[j] == letter:
            after += word[j]
        else:
            after += display[j]
    return after, after.count(letter) - display.count(letter)

def main():
    secret = get_secret()
    display = "_" * len(secret)
    gaps = len(secret)
    misses = 0
    alive = True
    while alive and gaps > 0:
        last_chance = misses == 5
        letter = do_turn(display, misses)
        hit = False
        if len(letter) != 1:
            print("Error: enter one character.")
        else:
            display, n = new_display(secret, display, letter)
            gaps -= n
            hit = letter in secret
            if not hit:
                misses += 1
        if last_chance and not hit:
            alive = False
    if alive:
        print("You guessed the secret correctly:", secret)
    else:
        print("The rope tightens. You lose.")

if __name__ == "__main__":
    main()
