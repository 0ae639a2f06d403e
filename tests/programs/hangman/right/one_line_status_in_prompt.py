def get_secret():
    return (input("Enter the secret word: "), print("\033[2J\033[3J\033[H", end=""))[0]

def do_turn(display, misses):
    print(f"Word so far: {display} | Misses: {misses} | Lives: {6 - misses} | ", end="")
    return input("Letter? ")

def new_display(word, display, letter):
    if not word:
        return "", 0
    rest, n = new_display(word[1:], display[1:], letter)
    if word[0] == letter and display[0] == "_":
        return letter + rest, n + 1
    return display[0] + rest, n

def loop(secret, display, misses, left):
    if left == 0:
        return "You guessed the secret correctly: " + secret
    if misses == 6:
        return "You did not guess the secret correctly: " + secret
    c = do_turn(display, misses)
    if len(c) != 1:
        print("A single character, please.")
        return loop(secret, display, misses, left)
    display, n = new_display(secret, display, c)
    return loop(secret, display, misses + (not n), left - n)

def main():
    s = get_secret()
    print(loop(s, "_" * len(s), 0, len(s)))

main()
