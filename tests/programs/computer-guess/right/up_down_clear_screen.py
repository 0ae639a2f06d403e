import os, time
def wipe():
    input("Think of a number from 1 to 100 then hit ENTER")
    os.system("cls" if os.name == "nt" else "clear")
def direction():
    d = input("Should I go up or down? ")
    if d == "up" or d == "down":
        return d
    print("up or down!!")
    return direction()
def main():
    wipe()
    floor = 1
    roof = 100
    used = 0
    won = False
    while not won and used != 7 and floor <= roof:
        x = round((floor + roof) / 2)
        print("thinking...")
        time.sleep(2)
        ok = input("Is it " + str(x) + "? (Y/N) ").upper()
        if ok == "Y":
            won = True
        elif ok == "N":
            used += 1
            if direction() == "up":
                floor = x + 1
            else:
                roof = x - 1
        else:
            print("Y or N!!")
    print("I got it, GG" if won else "You win, GG")
main()
