"""Pirate guesser. Builds the number from steps of 64, 32, 16 and so on."""

STEPS = (64, 32, 16, 8, 4, 2, 1)  # seven steps, so seven guesses at most


def hail():
    print("Ahoy! Bury between 1 and 100 gold coins, and I'll name the number.")


def parley(coins):
    while True:
        word = input(f"Captain, be it {coins}? Type aye if so, more if ye have more, "
                     "less if ye have less: ").strip().lower()
        if word in ("aye", "more", "less"):
            return word
        print("Speak plain! aye, more or less.")


def main():
    hail()
    more_than = 0  # the secret is known to be above this
    for step in STEPS:
        coins = more_than + step
        if coins > 100:
            continue  # off the map, try a shorter step
        word = parley(coins)
        if word == "aye":
            print("Arr, I win! The treasure be mine!")
            return
        if word == "more":
            more_than = coins
    print("Blast! Ye win. That's pirate for: you win.")


if __name__ == "__main__":
    main()
