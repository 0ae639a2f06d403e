# guessing game, lab 5
def middle(a, b):
    return int((a + b) / 2)

def rules():
    print("Pick a number 1-100 and dont tell me")

def main():
    rules()
    low = 1
    high = 100
    count = 1
    guess = 50
    print("I will start with 50. Correct? yes or no")
    ans = input("> ")
    while ans != "yes" and ans != "no":
        print("yes or no")
        ans = input("> ")
    while ans == "no":
        if count == 7:
            print("Thats all 7. You win")
            return
        print("Did I go over or under?")
        way = input("> ")
        while way != "over" and way != "under":
            print("over or under")
            way = input("> ")
        if way == "over":
            high = guess - 1
        if way == "under":
            low = guess + 1
        if low > high:
            print("Your answers cant all be true")
            return
        guess = middle(low, high)
        count = count + 1
        print("Then how about", guess)
        ans = input("> ")
        while ans != "yes" and ans != "no":
            print("yes or no")
            ans = input("> ")
    print("Knew it. I win")
main()
