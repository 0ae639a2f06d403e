# fault: lose: the game goes on to a seventh miss
MAX_MISSES = 6
def get_secret():
    word = input("Enter the secret word: ")
    for line in range(60):
        print()
    return word
def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    return input("What letter would you like to guess? ")
def new_display(word, display, letter):
    chars = list(display)
    total = 0
    for p in range(len(chars)):
        if chars[p] == "_" and word[p] == letter:
            chars[p] = letter
            total += 1
    return "".join(chars), total
def main():
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left > 0 and misses <= MAX_MISSES:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("Must be one character")
            continue
        display, total = new_display(secret, display, letter)
        left -= total
        if total == 0:
            misses += 1
    print(f"You guessed the secret correctly: {secret}" if left == 0 else "The man is hung. You lose.")
if __name__ == '__main__':
    main()
