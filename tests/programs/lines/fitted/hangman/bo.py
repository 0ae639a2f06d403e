def get_secret():
    target = input("Enter the secret word: ")
    print("\n" * 60)
    return target

def do_turn(misses, display):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("Name a letter: ")

def new_display(word, display, letter):
    merged = ""
    for k in range(len(word)):
        merged += word[k] if word[k] == letter else display[k]
    return merged, merged.count(letter) - display.count(letter)

def main():
    target = get_secret()
    display = "_" * len(target)
    open_spots = len(target)
    misses = 0
    while open_spots > 0 and misses < 6:
        letter = do_turn(misses, display)
        if len(letter) != 1:
            print("I can only take one character.")
            continue
        display, placed = new_display(target, display, letter)
        open_spots -= placed
        if letter not in target:
            misses += 1
    if open_spots == 0:
        print("You guessed the secret correctly:", target)
    else:
        print("That was the last miss. You lose.")

if __name__ == "__main__":
    main()
