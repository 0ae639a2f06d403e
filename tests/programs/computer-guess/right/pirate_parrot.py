def squawk(coins):
    while True:
        word = input(f"Arr, be it {coins} doubloons? Say AYE, or tell me if ye have MORE or FEWER: ").strip().lower()
        if word in ("aye", "more", "fewer"):
            return word
        print("Speak plain, ye barnacle!")


def hoist_flag():
    print("Hide 1 to 100 doubloons in yer chest. Polly gets 7 squawks.")


def main():
    hoist_flag()
    chest = range(1, 101)  # amounts still possible
    for _ in range(7):
        if not chest:
            break
        coins = chest[len(chest) // 2]
        word = squawk(coins)
        if word == "aye":
            print("Polly wins! Ye lose, now walk the plank.")
            return
        chest = range(coins + 1, chest.stop) if word == "more" else range(chest.start, coins)
    print("Shiver me timbers, ye win!")


main()
