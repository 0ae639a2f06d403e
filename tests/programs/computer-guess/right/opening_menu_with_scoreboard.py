def scoreboard(me, you):
    print("SCORE  computer", me, ":", you, "player")

def game():
    low = 1
    high = 100
    n = 0
    while n < 7 and low <= high:
        guess = (low + high) // 2
        print("I say", guess)
        print("a. you guessed too high\nb. you guessed too low\nc. you guessed it")
        pick = input("--> ").lower()
        if pick == "c":
            return True
        elif pick == "a":
            high = guess - 1
            n += 1
        elif pick == "b":
            low = guess + 1
            n += 1
        else:
            print("Not an option")
    return False

def main():
    me = 0
    you = 0
    while True:
        print("1. Rules\n2. Play\n3. Quit")
        option = input("Select: ")
        if option == "1":
            print("You think of a number 1-100. I get 7 guesses.")
        elif option == "2":
            if game():
                me += 1
                print("I got it! Point for me.")
            else:
                you += 1
                print("You win! Point for you.")
            scoreboard(me, you)
        elif option == "3":
            print("bye")
            break
main()
