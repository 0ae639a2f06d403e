# fault: lose: contradictory replies empty the list and it crashes with IndexError
def shuffle_talk():
    print("Pick one of my cards, numbered 1 to 100.")


def flip(card):
    call = input(f"I turn over card {card}. Is yours higher, lower, or the same (snap)? ")
    return call if call in ("higher", "lower", "snap") else flip(card)


def main():
    shuffle_talk()
    deck = list(range(1, 101))
    for _ in range(7):
        card = deck[len(deck) // 2]
        call = flip(card)
        if call == "snap":
            return print("Snap! I win.")
        deck = [c for c in deck if (c > card if call == "higher" else c < card)]
    print("Out of turns. You win.")


main()
