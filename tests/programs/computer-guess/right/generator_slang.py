def guesses():
    floor, ceiling = 1, 100
    while floor <= ceiling:  # runs dry within seven guesses
        pick = (floor + ceiling) // 2
        if (yield pick) == "up":
            floor = pick + 1
        else:
            ceiling = pick - 1


def vibe_check(pick):
    said = input(f"lowkey feeling {pick} rn. 'bet' if i nailed it, else should i go 'up' or 'down'? ")
    while said not in ("bet", "up", "down"):
        said = input("bruh. bet / up / down: ")
    return said


def hype():
    print("yo think of a number 1-100, im 100% gonna get it")


def main():
    hype()
    brain = guesses()
    try:
        pick = next(brain)
        while (said := vibe_check(pick)) != "bet":
            pick = brain.send(said)
        print("gg ez, i got it")
    except StopIteration:
        print("aight u win, i take the L")


main()
