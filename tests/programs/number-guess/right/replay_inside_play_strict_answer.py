import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    ok = False
    while ok == False:
        answer = input("Enter your guess: ")
        try:
            answer = int(answer)
            if answer < 1 or answer > UPPER_BOUND:
                print("INVALID! Out of range")
            elif answer in guesses:
                print("INVALID! Already guessed")
            else:
                ok = True
        except ValueError:
            print("INVALID! Not a number")
    guesses.append(answer)
    if answer == target:
        return True
    return False

def play(target):
    myList = []
    won = False
    while not won and len(myList) < MAX_GUESSES:
        print("Guesses left: " + str(MAX_GUESSES - len(myList)))
        won = guess(target, myList)
        if myList[-1] > target:
            print("Guess is too HIGH!")
        if myList[-1] < target:
            print("Guess is too LOW!")
    if won:
        print("You WIN! The secret number was " + str(target) + " and it took you " + str(len(myList)) + " guesses.")
    else:
        print("You LOSE! The secret number was " + str(target) + ".")
    again = ""
    while again not in ("YES", "NO"):
        again = input("Play again? Type YES or NO: ").upper()
    if again == "YES":
        play(random.randint(1, UPPER_BOUND))

if __name__ == '__main__':
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    play(random.randint(1, UPPER_BOUND))
