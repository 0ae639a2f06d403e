import os
from time import sleep

def wipe():
    if os.name == "nt":
        os.system("cls")
    else:
        print("\033[H\033[J", end="", flush=True)

def get_secret():
    secret = input("Enter the secret word: ")
    wipe()
    return secret

def do_turn(display, misses):
    print("H A N G M A N".center(30, "~"))
    print(f"   Word so far: {' '.join(display)}")
    print(f"   Misses: {misses}")
    return input("   What letter would you like to guess? ")

def new_display(word, display, letter):
    after = "".join(map(lambda w, d: w if w == letter else d, word, display))
    return after, after.count(letter) - display.count(letter)

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses, left = 0, len(secret)
    while left and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) == 1:
            display, n = new_display(secret, display, letter)
            left -= n
            misses += not n
            print("Hit!" if n else "Miss!")
        else:
            print("One character per turn.")
        sleep(0.8)
        wipe()
    print("The rope tightens. You lose." if left else f"You guessed the secret correctly: {secret}")

if __name__ == "__main__":
    main()
