# fault: range: the list of candidates runs to 101, so it can guess 101
TOP = 101  # one more because range() stops early


def legend():
    print("Think of a number from 1 to 100.")
    print("Type > if yours is greater than my pick, < if it is less, = if I have it.")


def relation(pick):
    while True:
        sign = input(f"I pick {pick} (<, >, =): ").strip()
        if sign in ["<", ">", "="]:
            return sign


def main():
    legend()
    pool = list(range(1, TOP + 1))
    picks = 0
    while pool and picks < 7:
        index = len(pool) // 2
        sign = relation(pool[index])
        picks += 1
        if sign == "=":
            print("Nailed it! I win.")
            return
        pool = pool[:index] if sign == "<" else pool[index + 1:]
    print("You win, well played.")


main()
