def title():
    print("GUESS-O-MATIC")
    print("Think of a number from 1 to 100")

def ask_player(value):
    answer = None
    while answer not in ("H", "L", "C"):
        print("I think it is", value)
        answer = input("Am I too (H)igh, too (L)ow or (C)orrect? ").upper()
    return answer

def narrow(first, last, value, answer):
    # gives the new interval
    if answer == "H":
        return 1, value - 1
    return value + 1, last

def main():
    title()
    first, last = 1, 100
    shots = 7
    while shots > 0 and first <= last:
        value = (first + last) // 2
        answer = ask_player(value)
        if answer == "C":
            print("Perfect, I win")
            return
        first, last = narrow(first, last, value, answer)
        shots -= 1
    print("Bravo, you win")

main()
