def get_secret():
    entry = input("Enter the secret word: ")
    print("\n" * 60)
    return entry

def do_turn(display, misses):
    print("-" * 20)
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    line = ""
    score = 0
    for spot in range(len(word)):
        if word[spot] == letter:
            line += letter
            if display[spot] == "_":
                score += 1
        else:
            line += "_"
    return line, score

def main():
    secret = get_secret()
    display = "_" * len(secret)
    left, misses, tried = len(secret), 0, []
    while left > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("One character, no more and no less.")
        elif letter in tried:
            print("You tried that already.")
        else:
            tried.append(letter)
            display, score = new_display(secret, display, letter)
            left -= score
            if score == 0:
                misses += 1
    if left:
        print("That's six. You lose.")
    else:
        print("You guessed the secret correctly:", secret)

main()
