# fault: do-turn: the misses line lacks its f prefix and shows {misses} literally
def get_secret():
    answer = input("Enter the secret word: ")
    print(end="\n" * 60)
    return answer

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print("Misses: {misses}")
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    flags = [a == letter and b == "_" for a, b in zip(word, display)]
    return "".join(letter if f else b for f, b in zip(flags, display)), flags.count(True)

def main():
    answer = get_secret()
    display, misses, blanks = "_" * len(answer), 0, len(answer)
    while blanks and misses < 6:
        entry = do_turn(display, misses)
        if len(entry) == 1:
            display, filled = new_display(answer, display, entry)
            blanks -= filled
            misses += not filled
        else:
            print("Enter one character.")
    print(f"No luck, it was {answer}" if blanks else f"You guessed the secret correctly: {answer}")

if __name__ == "__main__":
    main()
