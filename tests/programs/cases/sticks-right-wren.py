import random

def computer_move(sticks):
    options = [n for n in (1, 2, 3) if (sticks - n) % 4 == 0]
    return options[0] if options else 1

def play_once():
    pile = random.randint(10, 30)
    turn = 1
    while True:
        print(f"Round {turn} -- Sticks left: {pile}")
        while True:
            said = input(f"1 to {min(3, pile)}? ").strip()
            if said.isdecimal() and 1 <= int(said) <= min(3, pile):
                break
            print("That's INVALID, I'm afraid.")
        pile -= int(said)
        print(f"You take {said}, which leaves {pile}.")
        if pile == 0:
            print("You WIN this one.")
            return True
        n = computer_move(pile)
        pile -= n
        print(f"I take {n}, which leaves {pile}.")
        if pile == 0:
            print("I WIN this one.")
            return False
        turn += 1

def main():
    results = []
    while True:
        results.append(play_once())
        print(f"Score: human {results.count(True)}, machine {results.count(False)}")
        if input("Had enough? (yes/no) ").lower() not in ("n", "no"):
            break

if __name__ == "__main__":
    main()
