def instructions():
    print("Think of a number from 1 to 100.")
    print("Type < if your number is smaller, > if your number is bigger, = if I am right.")


def read_sign():
    sign = input("Your number is smaller (<), bigger (>) or equal (=)? ")
    while sign not in ("<", ">", "="):
        print("Please use one of the three signs.")
        sign = input("Your number is smaller (<), bigger (>) or equal (=)? ")
    return sign


def main():
    instructions()
    numbers = list(range(1, 101))
    for step in range(7):
        half = (len(numbers) - 1) // 2
        print("I try", numbers[half])
        sign = read_sign()
        if sign == "=":
            print("Super, I win!")
            return
        elif sign == "<":
            numbers = numbers[:half]
        else:
            numbers = numbers[half + 1:]
    print("My tries are used up. You win!")


if __name__ == "__main__":
    main()
