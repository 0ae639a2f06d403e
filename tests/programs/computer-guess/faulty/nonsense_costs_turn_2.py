# fault: validation: an unexpected answer uses up one of the seven guesses
def half(x, y):
    return (x + y) // 2
def title():
    print("GUESSING GAME - keep a number from 1 to 100 in mind")
def main():
    title()
    x, y = 1, 100
    for attempt in range(1, 8):
        print("Attempt", attempt, "- my guess:", half(x, y))
        r = input("1 = too high, 2 = too low, 3 = correct: ")
        if r == "1":
            y = half(x, y) - 1
        elif r == "2":
            x = half(x, y) + 1
        elif r == "3":
            print("I guessed it!")
            quit()
        else:
            print("Wrong key, try agian")
        if x > y:
            break
    print("You win!")
main()
