# fault: lose: after seven misses it asks about an eighth number before admitting defeat
def ask(text, options):
    a = input(text).lower()
    while a not in options:
        a = input(text).lower()
    return a
def win():
    print("Yesss I win")
def main():
    print("Think of a number from 1 to 100")
    low = 1
    high = 100
    tried = []
    while len(tried) < 7:
        if low > high:
            print("Your answers can't all be true")
            return
        guess = (low + high) // 2
        tried.append(guess)
        if ask(f"Is it {guess}? (Y/N) ", ["y", "n"]) == "y":
            win()
            return
        if ask("Was I too (H)igh or too (L)ow? ", ["h", "l"]) == "h":
            high = guess - 1
        else:
            low = guess + 1
    guess = max(x for x in range(1, 101) if x not in tried)
    if ask(f"Wait, bonus guess. Is it {guess}? (Y/N) ", ["y", "n"]) == "y":
        win()
    else:
        print("Ok you win")
main()
