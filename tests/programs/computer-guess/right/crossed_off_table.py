def remaining(crossed):
    left = []
    for n in range(1, 101):
        if n not in crossed:
            left.append(n)
    return left
def instructions():
    print("Think of a number from 1 to 100.")
    print("Enter 'h' to indicate the guess is too high.")
    print("Enter 'l' to indicate the guess is too low.")
    print("Enter 'c' to indicate I guessed correctly.")
def main():
    instructions()
    crossed = []
    count = 0
    while count < 7 and len(remaining(crossed)) > 0:
        left = remaining(crossed)
        g = left[len(left) // 2]
        a = input("Is your secret number " + str(g) + "? ")
        if a == "c":
            print("Got it. Your secret number was:", g)
            return
        elif a == "h":
            crossed += range(g, 101)
            count += 1
        elif a == "l":
            crossed += range(1, g + 1)
            count += 1
        else:
            print("Sorry, I did not understand. h, l or c")
    print("You win this time")
main()
