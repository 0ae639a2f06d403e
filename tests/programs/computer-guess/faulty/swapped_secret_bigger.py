# fault: directions: saying that the secret is bigger makes the next guess smaller
def consult(question, words):
    word = input(f"{question} ({'/'.join(words)}) ")
    return word if word in words else consult(question, words)


def gaze(vision):
    print(f"The crystal ball shows {vision}.")


def main():
    print("Madame Zora awaits. Hold a number from 1 to 100 in your heart.")
    mist = list(range(1, 101))
    while mist:
        middle = len(mist) // 2
        gaze(mist[middle])
        if consult("Is that your number?", ["yes", "no"]) == "yes":
            return print("Zora got it, as always!")
        side = consult("Is your number bigger or smaller?", ["bigger", "smaller"])
        mist = mist[:middle] if side == "bigger" else mist[middle + 1:]
    print("The spirits fail me. You win.")


main()
