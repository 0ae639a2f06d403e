CLUES = {"b": "too big", "s": "too small", "c": "correct"}
def show_clues():
    for k in CLUES:
        print("  ", k, "- my guess is", CLUES[k])
def question(case):
    suspect = (case["from"] + case["to"]) // 2
    print("Suspect #{}: number {}".format(case["n"], suspect))
    show_clues()
    clue = input("Clue: ")
    if clue not in CLUES:
        print("Stick to the facts please.")
        return question(case)
    return suspect, clue
def main():
    print("A number from 1 to 100 is guilty. Think of it.")
    case = {"from": 1, "to": 100, "n": 1}
    while True:
        suspect, clue = question(case)
        if clue == "c":
            print("Case closed, I found your number.")
            break
        elif clue == "b":
            case["to"] = suspect - 1
        else:
            case["from"] = suspect + 1
        case["n"] += 1
        if case["n"] > 7 or case["from"] > case["to"]:
            print("The trail went cold. You win.")
            break
main()
