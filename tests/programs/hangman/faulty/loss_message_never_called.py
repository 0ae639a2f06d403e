# fault: lose: the loss function is named but never called, so the game ends without a message
def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60)
    return s

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    c = input("What letter would you like to guess? ")
    while len(c) != 1:
        print("One character at a time.")
        c = input("What letter would you like to guess? ")
    return c

def new_display(word, display, letter):
    after = "".join(map(lambda w, d: w if w == letter else d, word, display))
    return after, sum(x != y for x, y in zip(after, display))

def show_loss():
    print("You lose!")

def main():
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left and misses < 6:
        display, n = new_display(secret, display, do_turn(display, misses))
        left, misses = left - n, misses + (n == 0)
    if left:
        show_loss
    else:
        print(f"You guessed the secret correctly: {secret}")

if __name__ == "__main__":
    main()
