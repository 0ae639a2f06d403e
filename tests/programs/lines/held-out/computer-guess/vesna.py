def midpoint(lower, upper):
    return (lower + upper) // 2


def one_of(prompt, answers):
    given = input(prompt).lower()
    while given not in answers:
        print("Possible answers:", " or ".join(answers))
        given = input(prompt).lower()
    return given


def farewell(i_won):
    print("I got it, I win!" if i_won else "I give up, you win!")


def main():
    print("Imagine a number from 1 to 100.")
    lower = 1
    upper = 100
    wrong = 0
    i_won = False
    guess = midpoint(lower, upper)
    while not i_won and wrong < 7 and lower <= upper:
        if one_of(f"Is it {guess}? (y/n): ", ["y", "n"]) == "y":
            i_won = True
        else:
            wrong += 1
            # narrow it down
            if one_of("Is my guess too high or too low? (h/l): ", ["h", "l"]) == "h":
                upper = guess - 1
            else:
                lower = guess + 1
    farewell(i_won)


if __name__ == "__main__":
    main()
