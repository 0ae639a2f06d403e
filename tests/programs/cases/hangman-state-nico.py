MAX_MISSES = 6

def get_secret():
    s = input("Enter the secret word: ")
    for _ in range(60):
        print()
    return s

def do_turn(display, misses):
    print(f"Word so far: {display}\nMisses: {misses}")
    return input("Letter? ")

def new_display(word, display, letter):
    chars = list(display)
    for i, c in enumerate(word):
        if c == letter:
            chars[i] = c
    return "".join(chars), word.count(letter)

def main():
    secret = get_secret()
    todo = len(secret)
    display = "_" * todo
    misses = 0
    previous = ""
    while todo > 0 and misses < MAX_MISSES:
        g = do_turn(display, misses)
        if len(g) != 1:
            print("Error: type a single character")
        elif g == previous:
            print("You already tried that")
        else:
            previous = g
            display, hits = new_display(secret, display, g)
            todo -= hits
            if not hits:
                misses += 1
    if misses == MAX_MISSES:
        print("Out of luck. The word was " + secret)
    else:
        print("You guessed the secret correctly: " + secret)

main()
