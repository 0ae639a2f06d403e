import random

COLOURS = {"red": "\033[31m", "green": "\033[32m", "blue": "\033[34m"}
OFF = "\033[0m"

def computer_move(sticks):
    take = 1
    while take <= 3:
        if (sticks - take) % 4 == 0:
            return take
        take += 1
    return 1

def turn(sticks, ink):
    print(ink + "Sticks left: " + str(sticks) + OFF)
    print("Over to you")
    entry = input()
    if entry not in ["1", "2", "3"] or int(entry) > sticks:
        print(ink + "INVALID" + OFF)
        return turn(sticks, ink)
    sticks -= int(entry)
    if sticks == 0:
        return "You WIN 🎉"
    take = computer_move(sticks)
    print(ink + "I take " + str(take) + OFF)
    if take == sticks:
        return "I WIN 🤖"
    return turn(sticks - take, ink)

def main():
    ink = COLOURS.get(input("Favourite colour (red/green/blue)? "), "")
    if input("Do you need the rules? (y/n) ") == "y":
        print("You take 1, 2 or 3. Then I take 1, 2 or 3. The last stick wins.")
        input("Understood? ")
    print(turn(random.randint(10, 30), ink))

if __name__ == "__main__":
    main()
