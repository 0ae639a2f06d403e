# fault: new-display: the count is 1 however many underscores were replaced
def get_secret():
    text = input("Enter the secret word: ")
    print("\n" * 70)
    return text

def do_turn(display, misses):
    while True:
        print("Word so far:", display)
        print("Misses:", misses)
        text = input("Guess: ")
        if len(text) == 1:
            return text
        print("One character, please.")

def new_display(word, display, letter):
    result, replaced = "", 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result += letter
            replaced =+ 1
        else:
            result += display[position]
    return result, replaced

def main():
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left and misses < 6:
        display, replaced = new_display(secret, display, do_turn(display, misses))
        left = display.count("_")
        if replaced == 0:
            misses += 1
    print("The man is hanged." if left else "You guessed the secret correctly: " + secret)

if __name__ == "__main__":
    main()
