import re

def get_secret(prompt="Enter the secret word: ", lines=60):
    secret = input(prompt)
    print("\n" * lines)
    return secret

def do_turn(display, misses=0):
    print("Word So Far:", display)
    print("Misses:", misses)
    while not re.fullmatch(".", reply := input("Guess a letter (either case): ")):
        print("Sorry, I take one character at a time.")
    return reply

def new_display(word, display, letter, blank="_"):
    chars, count = [*display], 0
    for hit in re.finditer(re.escape(letter), word, re.I):
        if chars[hit.start()] == blank:
            chars[hit.start()] = hit.group()
            count += 1
    return "".join(chars), count

def main():
    secret = get_secret()
    display = re.sub("[^ ]", "_", secret)
    misses, left = 0, display.count("_")
    while left and misses < 6:
        display, count = new_display(word=secret, display=display, letter=do_turn(display, misses=misses))
        left -= count
        if not count:
            misses += 1
    print(f"Not quite: {secret}" if left else f"You guessed the secret correctly: {secret}")

if __name__ == "__main__":
    main()
