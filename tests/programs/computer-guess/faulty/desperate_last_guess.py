# fault: range: with no number left it spends its last guess on an unused number already ruled out
def choose(low, high, used):
    if low <= high:
        return (low + high) // 2
    return min(set(range(1, 101)) - used, key=lambda n: abs(n - low))


def key_list():
    print("Think of 1-100. Type > if my guess is too big, < if it is too small, = if right.")


def main():
    key_list()
    low, high, used = 1, 100, set()
    while len(used) < 7:
        guess = choose(low, high, used)
        used.add(guess)
        while (sign := input(f"I'll try {guess}: ")) not in ("<", ">", "="):
            print("Use <, > or =")
        if sign == "=":
            return print("I win!")
        low, high = (low, min(high, guess - 1)) if sign == ">" else (max(low, guess + 1), high)
    print("You win!")


main()
