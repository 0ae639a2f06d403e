# fault: validation: taking the first letter of an empty line crashes
def first_letter():
    while True:
        letter = input("Am I Over, Under or Right? ")[0].upper()
        if letter == "O" or letter == "U" or letter == "R":
            return letter
        print("I dont know that word")
def announce(guess, past):
    print("I'm going with", guess, "- already tried", past)
def main():
    print("Think of a number between 1 and 100")
    past = []
    small = 1
    large = 100
    while len(past) < 7 and small <= large:
        guess = (small + large) // 2
        announce(guess, past)
        letter = first_letter()
        if letter == "R":
            print("Victory is mine!")
            return
        if letter == "O":
            large = guess - 1
        if letter == "U":
            small = guess + 1
        past.append(guess)
    print("Victory is yours!")
main()
