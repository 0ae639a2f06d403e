import time
MAX_MISSES = 6
SCROLL_LINES = 60

def slow(text):
    for ch in text:
        print(ch, end="", flush=True)
        time.sleep(0.01)
    print()

def get_secret():
    slow("Enter the secret word: ")
    s = input()
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    slow("_" * 10)
    slow("Word so far:  " + "  ".join(display))
    slow("Misses: " + str(misses) + (" miss" if misses == 1 else " misses"))
    slow("What letter would you like to guess? ")
    return input()

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result = result + letter
            replaced = replaced + 1
        else:
            result = result + display[position]
    return result, replaced

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses < MAX_MISSES:
        u = do_turn(display, misses)
        if len(u) != 1:
            slow("The hangman wants one letter...")
            continue
        display, n = new_display(secret, display, u)
        left -= n
        if n == 0:
            misses += 1
        slow("Points: " + str(10 * (len(secret) - left)))
    if left == 0:
        slow("Word so far:  " + "  ".join(display))
        slow("You guessed the secret correctly: " + secret)
    else:
        slow("The trapdoor opens...")

if __name__ == '__main__':
    main()
