def tell_rules():
    print("Have a number from 1 to 100 in mind.")
    print("I'm allowed seven guesses.")


def middle_of(a, b):
    return (a + b) // 2


def hear_back():
    options = "Type h for too high, l for too low, r for right: "
    heard = input(options)
    while not (heard == "h" or heard == "l" or heard == "r"):
        print("Didn't catch that.")
        heard = input(options)
    return heard


def main():
    tell_rules()
    from_num = 1
    to_num = 101
    heard = ""
    turn = 1
    while heard != "r" and turn <= 7 and from_num <= to_num:
        stab = middle_of(from_num, to_num)
        print("I'll go with", stab)
        heard = hear_back()
        if heard == "h":
            to_num = stab - 1
        elif heard == "l":
            from_num = stab + 1
        turn += 1
    if heard == "r":
        print("Grand, I win!")
    else:
        print("Fair play, you win!")


main()
