# Marcus T.
# Asks: right? too high? too low?

def welcome():
    print("Welcome! Think of a number between 1 and 100.")


def askYN(prompt):
    ans = ""
    while ans not in ["y", "n"]:
        ans = input(prompt + " y/n: ").lower()
    return ans


def judge(guess):
    # one of the three has to be a yes, otherwise start the questions over
    while True:
        if askYN("Is it %d?" % guess) == "y":
            return "right"
        if askYN("Was my guess too high?") == "y":
            return "high"
        if askYN("Was my guess too low?") == "y":
            return "low"
        print("It has to be one of those. Let me ask again.")


def main():
    welcome()
    lowNum = 1
    highNum = 100
    for turn in range(7):
        guess = (lowNum + highNum) // 2
        verdict = judge(guess)
        if verdict == "right":
            print("I got it!")
            return
        elif verdict == "high":
            highNum = guess - 1
        else:
            lowNum = guess + 1
        if lowNum > highNum:
            break
    print("You win, I couldn't find it.")


main()
