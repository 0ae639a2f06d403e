# fault: win: the f is missing from the f-string, so the win message lacks the secret
def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)
    return secret

def do_turn(display, misses):
    print(f"Word so far: {display}\nMisses: {misses}")
    return input("pick a letter: ")

def new_display(word, display, letter):
    chars = [*display]
    new = 0
    for i in range(len(chars)):
        if chars[i] == "_" and word[i] == letter:
            chars[i], new = letter, new + 1
    return "".join(chars), new

def main():
    secret = get_secret()
    display = "".join(c if c == " " else "_" for c in secret)
    misses = 0
    empty = display.count("_")
    while misses < 6:
        ch = do_turn(display, misses)
        if len(ch) != 1:
            print("single letters only")
            continue
        display, new = new_display(secret, display, ch)
        empty -= new
        if empty == 0:
            print("You guessed the secret correctly: {secret}")
            quit()
        if ch not in secret:
            misses += 1
    print(f"gg, it was {secret}")

if __name__ == "__main__":
    main()
