from random import randint

def computer_move(sticks):
    return max(1, sticks % 4)

def main():
    sticks = randint(10, 30)
    retry = False
    while sticks > 0:
        print("Sticks left: " + str(sticks))
        try:
            mine = int(input("Your move: "))
        except ValueError:
            mine = 0
        if mine < 1 or mine > 3 or mine > sticks:
            print("INVALID, have another go.")
            retry = True
        else:
            sticks = sticks - mine
            if sticks == 0:
                print("You WIN")
        if sticks > 0 and not retry:
            theirs = computer_move(sticks)
            print("I take " + str(theirs))
            sticks = sticks - theirs
            if sticks == 0:
                print("I WIN")

if __name__ == "__main__":
    main()
