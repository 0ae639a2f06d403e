import random
import sys
import time

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES
RED, GREEN, PLAIN = "\033[31m", "\033[32m", "\033[0m"

def guess(target, guesses):
    while True:
        print("🎯 ", end="", flush=True)
        line = sys.stdin.readline()
        if line == "":
            sys.exit()
        line = line.strip()
        if line.isdecimal() and 0 < int(line) <= UPPER_BOUND and int(line) not in guesses:
            break
        print(RED + "INVALID!" + PLAIN + " Not that one.")
    guesses.append(int(line))
    return guesses[-1] == target

def play(target):
    shots = []
    for ammo in reversed(range(1, MAX_GUESSES + 1)):
        print("❤" * ammo, f"({ammo} left)")
        hit = guess(target, shots)
        time.sleep(0.2)
        if hit:
            print(f"{GREEN}You WIN!{PLAIN} The secret was {target}, found in {len(shots)} guesses 🎉")
            return
        print(RED + ("Too HIGH!" if shots[-1] > target else "Too LOW!") + PLAIN)
    print(f"{RED}You LOSE!{PLAIN} The secret was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    while True:
        play(random.randint(1, UPPER_BOUND))
        if input("Play again? (y/n) ") != "y":
            if input("Do you really want to leave? (y/n) ") != "n":
                break
