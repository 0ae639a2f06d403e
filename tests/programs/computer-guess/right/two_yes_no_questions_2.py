def yes(question):
    print(question)
    a = input("> ").lower()
    if a == "y" or a == "yes":
        return True
    elif a == "n" or a == "no":
        return False
    else:
        print("Its a yes or no question")
        return yes(question)

def title():
    print("*** 20 QUESTIONS (but only 7) ***")
    print("Think of a number from 1 to 100")

def main():
    title()
    start = 1
    end = 100
    wrong = 0
    while True:
        guess = (start + end) // 2
        if yes("Is your number " + str(guess) + "?"):
            print("Hooray, I found it")
            break
        wrong += 1
        if wrong == 7:
            print("7 wrong. Congratulations, you won")
            break
        if yes("Is your number greater than " + str(guess) + "?"):
            start = guess + 1
        else:
            end = guess - 1
        if start > end:
            print("There is no number like that. You must have made a mistake")
            break
main()
