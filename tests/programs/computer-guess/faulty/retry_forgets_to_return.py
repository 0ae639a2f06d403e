# fault: validation: after nonsense at the direction question the corrected answer is lost, so "down" acts as up
def correct(guess):
    a = ""
    while a != "yes" and a != "no":
        a = input("Is " + str(guess) + " your number? (yes/no) ")
    return a == "yes"
def direction():
    d = input("Should I go up or down? ")
    if d == "up" or d == "down":
        return d
    print("Type up or down")
    direction()
def intro():
    print("Think of a number from 1 to 100")
def main():
    intro()
    low = 1
    high = 100
    for i in range(7):
        guess = (low + high) // 2
        if correct(guess):
            print("I guessed it")
            return
        if direction() == "down":
            high = guess - 1
        else:
            low = guess + 1
        if low > high:
            break
    print("You win")
main()
