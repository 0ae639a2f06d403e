# fault: lose: the loss branch calls time.sleep without importing time and crashes before the secret
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            shot = int(input("Fire: "))
        except ValueError:
            shot = -1
        if shot not in guesses and 1 <= shot <= UPPER_BOUND:
            break
        print("INVALID! Misfire.")
    guesses.append(shot)
    return shot == target

def play(target):
    shots = []
    for ammo in range(MAX_GUESSES, 0, -1):
        print(ammo, "guesses left")
        if guess(target, shots):
            print(f"You WIN! The secret number was {target} and it took you {len(shots)} guesses.")
            return
        print("Guess is too HIGH!" if shots[-1] > target else "Guess is too LOW!")
    print("You LOSE! The secret number was...")
    time.sleep(1)
    print(target)

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
