import random

GOOD_PILES = [0, 4, 8, 12, 16, 20]

def computer_move(sticks):
    for n in (1, 2, 3):
        if sticks - n in GOOD_PILES:
            return n
    return 1

def main():
    heap = random.randint(10, 30)
    winner = ""
    while winner == "":
        print(f"Sticks left: {heap}")
        entry = input("Take 1-3: ")
        if not entry.isdigit() or not 1 <= int(entry) <= min(3, heap):
            print("INVALID move")
            continue
        heap -= int(entry)
        if heap == 0:
            winner = "You WIN"
        else:
            n = computer_move(heap)
            heap -= n
            print(f"I take {n}.")
            if heap == 0:
                winner = "I WIN"
    print(winner)

if __name__ == "__main__":
    main()
