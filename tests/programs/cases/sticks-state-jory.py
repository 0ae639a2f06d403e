import random

SMALLEST_PILE = 10
LARGEST_PILE = 30

def computer_move(sticks):
    return [1, 1, 2, 3][sticks % 4]

def get_move(sticks):
    move = input("Take how many sticks? ")
    if move in ["1", "2", "3"][:sticks]:
        return int(move)
    print("INVALID number of sticks")
    return get_move(sticks)

def main():
    sticks = random.randint(SMALLEST_PILE, LARGEST_PILE)
    rounds = LARGEST_PILE // 4
    for r in range(rounds):
        print("Sticks left:", sticks)
        sticks -= get_move(sticks)
        if sticks == 0:
            print("You WIN, congratulations")
            break
        cpu = computer_move(sticks)
        print("I take", cpu)
        sticks -= cpu
        if sticks == 0:
            print("I WIN, better luck next time")
            break

if __name__ == "__main__":
    main()
