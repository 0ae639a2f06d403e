import random, time

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES
stats = {"won": 0, "lost": 0}

def guess(target, guesses):
    while True:
        s = input("Pick: ").strip()
        if not s.isdecimal():
            print("INVALID! Positive whole numbers please")
        elif not 1 <= int(s) <= UPPER_BOUND:
            print("INVALID! That is too", "high" if int(s) else "low", "to be allowed")
        elif int(s) in guesses:
            print("INVALID! So far you have had", *guesses)
        else:
            guesses.append(int(s))
            return int(s) == target

def play(target):
    began = time.time()
    picks = []
    for i in range(MAX_GUESSES):
        print(MAX_GUESSES - i, "tries left")
        if guess(target, picks):
            stats["won"] += 1
            print(f"You WIN! The secret number was {target} and it took you {i + 1} guesses and {time.time() - began:.1f} seconds.")
            return
        print("Guess is too HIGH!" if picks[i] > target else "Guess is too LOW!")
    stats["lost"] += 1
    nearest = min(picks, key=lambda p: abs(p - target))
    print(f"You LOSE! Your closest was {nearest}. The secret number was {target}.")

def main():
    while True:
        print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
        play(random.randint(1, UPPER_BOUND))
        print("WINS: {won}  LOSSES: {lost}".format(**stats))
        if input("1) Play again  2) Quit\n").strip() != "1":
            break

if __name__ == '__main__':
    main()
