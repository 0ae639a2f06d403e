# fault: no-duplicate-counting: too high keeps the rejected guess as the upper bound, so it can be guessed again as a new turn
def talk(guess, n):
    words = ["Is it", "How about", "Maybe", "Surely", "Ok then", "Nearly there,", "Last one,"]
    print("Guess #" + str(n + 1) + ":", words[n], guess)
def hear():
    a = input("yes / high (I'm too high) / low (I'm too low): ")
    if a in ["yes", "high", "low"]:
        return a
    return hear()
def main():
    print("Think of a number from 1 to 100")
    low = 1
    high = 100
    for n in range(7):
        guess = (low + high) // 2
        talk(guess, n)
        a = hear()
        if a == "yes":
            print("I win")
            return
        if a == "high":
            high = guess
        else:
            low = guess + 1
        if low > high:
            break
    print("You win")
main()
