def half(x, y):
    return (x + y) // 2
def hello():
    print("Think of a number from 1 to 100.")
    print("Answer 'too high', 'too low' or 'got it'.")
def main():
    hello()
    x = 1
    y = 100
    guess = half(x, y)
    tries = 1
    reply = input("Lets open with " + str(guess) + ": ")
    while reply != "got it":
        if reply == "too high":
            y = guess - 1
            if tries == 7 or x > y:
                print("I overshot and Im out of ideas. You win")
                return
            old = guess
            guess = half(x, y)
            tries += 1
            reply = input("Coming down from " + str(old) + " to " + str(guess) + ": ")
        elif reply == "too low":
            x = guess + 1
            if tries == 7 or x > y:
                print("I fell short and Im out of ideas. You win")
                return
            old = guess
            guess = half(x, y)
            tries += 1
            reply = input(str(guess) + " then, thats " + str(guess - old) + " more: ")
        else:
            reply = input("Say that again? ")
    print("I got it and it only took", tries)
main()
