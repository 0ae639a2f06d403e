def yes(question):
    while True:
        ans = input(question + " (yes/no) ").lower()
        if ans == "yes":
            return True
        if ans == "no":
            return False
        print("Sorry I only understand yes and no.")
def hello():
    print("Hello!! Please think of a number from 1 to 100. I get 7 trys.")
def main():
    hello()
    smallest = 1
    biggest = 100
    for i in range(7):
        mine = (smallest + biggest + 1) // 2
        if yes("Are you thinking of %d?" % mine):
            print("Hooray, I guessed it!")
            return
        if i == 6:
            print("That was my last try. You win!")
            return
        if yes("Is your number bigger than %d?" % mine):
            smallest = mine + 1
        else:
            biggest = mine - 1
        if smallest > biggest:
            print("Your answers cant all be true.")
            return
main()
